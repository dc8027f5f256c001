// Reads the files that stories and props come from.
#pragma once

#include "config/problems.h"
#include "games/fighter/content/story/story.h"

// Adds the props of one file, and its story under the file's name without ".txt". A file with a
// mistake adds no story.
void fighter_read_story(struct story_book *book, const char *file, const char *text,
                        struct problems *problems);

// Adds every file of assets/fighters/deluxe/story/.
void fighter_read_shipped_stories(struct story_book *book, struct problems *problems);

// Returns a book of those files. It is read on first use and never freed.
const struct story_book *fighter_story_book(void);

// Returns the story of this name from that book, or the guest's if there is none.
const struct story *fighter_story(const char *name);
