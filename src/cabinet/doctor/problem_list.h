// Lists everything that is wrong for the doctor's report, each problem with its remedy.
#pragma once

#include "cabinet/doctor/survey.h"
#include "cabinet/notices.h"

// Returns the problems of the owner's files, the survey and the cabinet's notices, in that order.
// The caller releases the array.
json_t *problem_list_make(const struct notices *notices, const struct survey *survey);
