#include "struct_fields.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "support/testing.h"

// Each element of an array up to this length, such as one for each player, has a name of its own.
enum {
    SHORT_ARRAY = 4
};

static void add_fields(GArray *fields, Dwarf_Die type, struct field place);

// Returns 0 if the entry lacks the attribute.
static size_t number_of(Dwarf_Die *entry, unsigned attribute) {
    Dwarf_Attribute found;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, attribute, &found), &number);
    return number;
}

// Returns the entry's type without its typedefs and qualifiers.
static Dwarf_Die type_of(Dwarf_Die *entry) {
    Dwarf_Attribute attribute;
    Dwarf_Die type;
    assert_non_null(dwarf_formref_die(dwarf_attr(entry, DW_AT_type, &attribute), &type));
    assert_int_equal(dwarf_peel_type(&type, &type), 0);
    return type;
}

static size_t size_of(Dwarf_Die type) {
    Dwarf_Word size;
    assert_int_equal(dwarf_aggregate_size(&type, &size), 0);
    return size;
}

// NOLINTBEGIN(misc-no-recursion): Structs and arrays hold structs and arrays.

// `range` describes the outermost dimension that is left, and `place` spans all its elements.
static void add_elements(GArray *fields, Dwarf_Die type, Dwarf_Die range, struct field place) {
    size_t count = dwarf_hasattr(&range, DW_AT_count) ? number_of(&range, DW_AT_count)
                                                      : number_of(&range, DW_AT_upper_bound) + 1;
    Dwarf_Die inner_range;
    bool is_last_dimension = dwarf_siblingof(&range, &inner_range) != 0;
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = count <= SHORT_ARRAY ? g_strdup_printf("%s[%zu]", place.name, i)
                                                     : g_strdup_printf("%s[]", place.name);
        struct field element = {
            .name = name,
            .offset = place.offset + i * (place.size / count),
            .size = place.size / count,
            .element = count <= SHORT_ARRAY ? place.element : place.element * count + i,
        };
        if (is_last_dimension) {
            add_fields(fields, type, element);
        } else {
            add_elements(fields, type, inner_range, element);
        }
    }
}

static void add_members(GArray *fields, Dwarf_Die type, struct field place) {
    Dwarf_Die member;
    for (int end = dwarf_child(&type, &member); !end; end = dwarf_siblingof(&member, &member)) {
        if (dwarf_tag(&member) != DW_TAG_member) {
            continue;
        }
        const char *own_name = dwarf_diename(&member);
        g_autofree char *name =
            g_strconcat(place.name, own_name && place.name[0] ? "." : "", own_name, NULL);
        if (dwarf_hasattr(&member, DW_AT_bit_size)) {
            fail_msg("%s is a bit field, which this test cannot change", name);
        }
        add_fields(fields, type_of(&member),
                   (struct field){name,
                                  place.offset + number_of(&member, DW_AT_data_member_location),
                                  size_of(type_of(&member)), .element = place.element});
    }
}

static void add_fields(GArray *fields, Dwarf_Die type, struct field place) {
    Dwarf_Die range;
    switch (dwarf_tag(&type)) {
    case DW_TAG_structure_type:
    case DW_TAG_union_type:
        add_members(fields, type, place);
        break;
    case DW_TAG_array_type:
        assert_int_equal(dwarf_child(&type, &range), 0);
        add_elements(fields, type_of(&type), range, place);
        break;
    case DW_TAG_base_type:
    case DW_TAG_enumeration_type:
        place.name = g_intern_string(place.name);
        place.is_real = number_of(&type, DW_AT_encoding) == DW_ATE_float;
        g_array_append_val(fields, place);
        break;
    default:
        fail_msg("%s is not a number, so it cannot be saved and hashed", place.name);
    }
}

// NOLINTEND(misc-no-recursion)

static bool find_struct(Dwarf *debug, const char *folder, const char *pattern, size_t size,
                        Dwarf_Die *entry) {
    g_autofree char *path = g_strdup_printf("src/%s/", folder);
    Dwarf_Die root;
    for (Dwarf_CU *unit = NULL;
         dwarf_get_units(debug, unit, &unit, NULL, NULL, &root, NULL) == 0;) {
        for (int end = dwarf_child(&root, entry); !end; end = dwarf_siblingof(entry, entry)) {
            if (dwarf_tag(entry) == DW_TAG_structure_type &&
                number_of(entry, DW_AT_byte_size) == size && dwarf_diename(entry) &&
                g_pattern_match_simple(pattern, dwarf_diename(entry)) && dwarf_decl_file(entry) &&
                strstr(dwarf_decl_file(entry), path)) {
                return true;
            }
        }
    }
    return false;
}

GArray *struct_fields(const char *folder, const char *pattern, size_t size) {
    int program = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    Dwarf *debug = dwarf_begin(program, DWARF_C_READ);
    if (!debug) {
        fail_msg("this suite needs a build with -g in CFLAGS: %s", dwarf_errmsg(-1));
    }
    Dwarf_Die type;
    if (!find_struct(debug, folder, pattern, size, &type)) {
        fail_msg("src/%s declares no struct called %s of %zu bytes", folder, pattern, size);
    }
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(struct field));
    add_fields(fields, type, (struct field){.name = "", .size = size});
    dwarf_end(debug);
    close(program);
    return fields;
}
