// These hold for the program's own lines alone. `mends.ts` widens its `long`, and these are the names that go with that.
#define LONG_MAX LLONG_MAX
#define LONG_MIN LLONG_MIN
#define ULONG_MAX ULLONG_MAX
#define SIZE_MAX ULLONG_MAX
#define __int64 long long
#define atol atoll
#define labs llabs
#define lround llround
#define stol stoll
#define stoul stoull
#define strtol strtoll
#define strtoul strtoull
#define __builtin_clzl __builtin_clzll
#define __builtin_ctzl __builtin_ctzll
#define __builtin_ffsl __builtin_ffsll
#define __builtin_parityl __builtin_parityll
#define __builtin_popcountl __builtin_popcountll

#define printf rootward_printf
#define fprintf rootward_fprintf
#define sprintf rootward_sprintf
#define snprintf rootward_snprintf
