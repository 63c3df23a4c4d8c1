#pragma once

// Debian's C library for WebAssembly has no such header, and FreeType's rasterizer needs one. Clang turns calls of
// these two into calls of what Jumps.cpp defines.

typedef void* jmp_buf[4];

#ifdef __cplusplus
extern "C" {
#endif
int setjmp(jmp_buf place) __attribute__((returns_twice));
void longjmp(jmp_buf place, int value) __attribute__((noreturn));
#ifdef __cplusplus
}
#endif
