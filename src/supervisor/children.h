// The processes that the supervisor keeps running.
#pragma once

_Noreturn void children_supervise(void);
