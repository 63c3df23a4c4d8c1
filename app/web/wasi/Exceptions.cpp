// The part of the Itanium C++ ABI that Debian's libc++abi for WebAssembly leaves out: throw and catch, on one thread.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the compiler calls these by name.

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <typeinfo>

/// What every type_info is in libc++abi.
struct CatchableType : std::type_info {
    virtual void unused1() const;
    virtual void unused2() const;
    virtual bool canCatch(const std::type_info* thrown, void*& object) const;
};

namespace {

/// It lies just before the object that was thrown.
struct alignas(16) Thrown {
    const std::type_info* type;
    void* (*destroy)(void*);
    void* adjusted; ///< The object as the type that caught it.
    Thrown* outer;
    int handlers;
    bool isRethrown;
};

Thrown* innermostCaught = nullptr;

/// The compiler's tables hold numbers seven bits to the byte.
int readNumber(const std::uint8_t*& at, bool isSigned = false)
{
    unsigned value = 0;
    int shift = 0;
    do {
        value |= (*at & 0x7fU) << shift;
        shift += 7;
    } while ((*at++ & 0x80) != 0);
    return static_cast<int>(isSigned && shift < 32 && (at[-1] & 0x40) != 0 ? value | ~0U << shift : value);
}

} // namespace

extern "C" {

struct LandingPad {
    int number;
    const std::uint8_t* table;
    int chosenClause;
} __wasm_lpad_context;

void* __cxa_allocate_exception(std::size_t size) noexcept
{
    void* memory = std::calloc(1, sizeof(Thrown) + size);
    if (!memory)
        std::abort();
    return static_cast<Thrown*>(memory) + 1;
}

void __cxa_free_exception(void* object) noexcept
{
    std::free(static_cast<Thrown*>(object) - 1);
}

void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*))
{
    Thrown* thrown = static_cast<Thrown*>(object) - 1;
    *thrown = {type, destroy, object};
    __builtin_wasm_throw(0, thrown);
}

void* __cxa_begin_catch(void* pointer) noexcept
{
    auto* thrown = static_cast<Thrown*>(pointer);
    thrown->isRethrown = false;
    if (thrown->handlers++ == 0) {
        thrown->outer = innermostCaught;
        innermostCaught = thrown;
    }
    return thrown->adjusted;
}

void __cxa_end_catch()
{
    Thrown* thrown = innermostCaught;
    if (--thrown->handlers > 0)
        return;
    innermostCaught = thrown->outer;
    if (thrown->isRethrown)
        return;
    if (thrown->destroy)
        thrown->destroy(thrown + 1);
    std::free(thrown);
}

void __cxa_rethrow()
{
    innermostCaught->isRethrown = true;
    __builtin_wasm_throw(0, innermostCaught);
}

/// Called by each landing pad, to choose among its catch clauses.
int _Unwind_CallPersonality(void* pointer)
{
    auto* thrown = static_cast<Thrown*>(pointer);
    __wasm_lpad_context.chosenClause = 0;
    const std::uint8_t* at = __wasm_lpad_context.table + 1;
    const std::uint8_t* types = nullptr;
    if (*at++ != 0xff) {
        const int offset = readNumber(at);
        types = at + offset;
    }
    const int sitesSize = readNumber(++at);
    const std::uint8_t* actions = at + sitesSize;
    int action = 0;
    for (int site = 0; site <= __wasm_lpad_context.number; ++site) {
        readNumber(at);
        action = readNumber(at);
    }
    for (at = actions + action - 1; action != 0;) {
        if (const int index = readNumber(at, true); index > 0) {
            const CatchableType* type = nullptr;
            std::memcpy(static_cast<void*>(&type), types - sizeof(void*) * index, sizeof(void*));
            void* object = thrown + 1;
            if (!type || type->canCatch(thrown->type, object)) {
                thrown->adjusted = object;
                __wasm_lpad_context.chosenClause = index;
                break;
            }
        }
        const std::uint8_t* link = at;
        action = readNumber(link, true);
        at += action;
    }
    return 0;
}

} // extern "C"

/// The library's own would abort.
void* operator new(std::size_t size)
{
    if (void* memory = std::malloc(size > 0 ? size : 1))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
