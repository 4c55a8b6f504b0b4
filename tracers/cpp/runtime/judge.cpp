// Contest programs often turn their streams to files. Here they keep the input that they were given, as at a judge.
#include <cstdio>

extern "C" std::FILE* freopen(const char*, const char*, std::FILE* stream) { return stream; }
