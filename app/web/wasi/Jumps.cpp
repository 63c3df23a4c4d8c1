// What Clang makes setjmp and longjmp call, on top of WebAssembly's exceptions.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the compiler calls these by name.

/// A jmp_buf.
struct JumpPlace {
    void* call; ///< Of the function that called setjmp.
    unsigned label;
    struct {
        JumpPlace* place;
        int value;
    } thrown;
};

extern "C" {

void __wasm_setjmp(JumpPlace* place, unsigned label, void* call)
{
    place->call = call;
    place->label = label;
}

unsigned __wasm_setjmp_test(JumpPlace* place, void* call)
{
    return place->call == call ? place->label : 0;
}

void __wasm_longjmp(JumpPlace* place, int value)
{
    constexpr int longJumpTag = 1;
    place->thrown = {place, value != 0 ? value : 1};
    __builtin_wasm_throw(longJumpTag, &place->thrown);
}

} // extern "C"

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
