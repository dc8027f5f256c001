// This form says whose backup has been read, and lets the owner tick the parts to take.
#pragma once

#include "cabinet/page.h"
#include "store/restore.h"

struct restore_form {
    const struct backup *backup;
    enum backup_origin origin;
    unsigned offered, ticked; // These are sets of enum backup_part.
    int cursor;
};

enum form_answer {
    FORM_OPEN,
    FORM_OTHER_BACKUP,
    FORM_RESTORE,
    FORM_LEAVE,
};

// The backup must outlive the form.
struct restore_form restore_form_create(const struct backup *backup, const struct store *store,
                                        bool has_owner_folder);

enum form_answer restore_form_step(struct restore_form *form, const struct page_context *context);

void restore_form_draw(const struct restore_form *form, const struct page_context *context,
                       const struct canvas *canvas);

// Returns the label under the cursor.
const char *restore_form_row(const struct restore_form *form);
