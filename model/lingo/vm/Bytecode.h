#pragma once

#include "model/lingo/vm/Value.h"

#include <cstddef>
#include <cstring>

namespace footlight::lingo {

// `a`, `b` and `c` are registers unless a comment says otherwise, and a result goes to `a`. `d` is an integer, a slot
// or a symbol; `e` is a jump, counted from the next instruction; `k` is a constant or a pointer that fills `d` and `e`.
// clang-format off
#define FOOTLIGHT_OPCODES(X) \
    X(Move)            /* a = b */ \
    X(Load)            /* a = k */ \
    X(GetOwn)          /* a = the receiver's slot d */ \
    X(SetOwn)          /* the receiver's slot d = b */ \
    X(GetGlobal)       /* a = global d */ \
    X(SetGlobal)       /* global d = b */ \
    X(GetReceiver)     /* a = the receiver */ \
    X(Add) X(Subtract) X(Multiply) X(Divide) X(Mod)                       /* a = b op c */ \
    X(AddFloats) X(SubtractFloats) X(MultiplyFloats)                      /* what those become on meeting two floats */ \
    X(MultiplyAdd) X(MultiplySubtract) X(MultiplySubtractFrom)            /* or a Multiply, as its d says: see noteUseOfProduct */ \
    X(AddInteger) X(MultiplyInteger) X(DivideInteger) X(ModInteger)       /* a = b op d; a divisor is positive */ \
    X(AddFloat) X(MultiplyFloat) X(DivideFloat)                           /* a = b op k; a divisor is not zero */ \
    X(Negate) X(Not)   /* a = op b */ \
    X(Less) X(LessOrEqual)                                                /* a = b op c */ \
    X(Equal)           /* a = (b = c) == d */ \
    X(Binary)          /* a = b op c, where the Operator d is contains, starts, and or or */ \
    X(Join)            /* a = the text of the c registers from b */ \
    X(Jump) \
    X(Loop)            /* a jump back, which is a safepoint */ \
    X(JumpIf) X(JumpUnless) X(JumpUnlessText)                             /* tests b */ \
    X(JumpEqual) X(JumpLess) X(JumpLessOrEqual)                           /* if (b op c) == a */ \
    X(JumpEqualInteger) X(JumpLessInteger) X(JumpGreaterInteger)          /* if (b op d) == a */ \
    X(JumpAtMostInteger) X(JumpAtLeastInteger)                            /* likewise */ \
    X(JumpLessFloat) X(JumpGreaterFloat) X(JumpAtMostFloat) X(JumpAtLeastFloat) /* the same, where d is a 32-bit float */ \
    X(JumpEqualSymbol) /* if (b = d) == a */ \
    X(CountUp) X(CountDown)                                               /* steps a; loops until it passes b */ \
    X(BeginEach)       /* b is a list; b + 1 = its count; b + 2 = 0 */ \
    X(NextEach)        /* a = the next item; loops unless there is none */ \
    X(NewList) X(NewPropList)                                             /* a = a list of the c registers from b */ \
    X(Extend)          /* adds the c registers from b to the list a */ \
    X(GetField)        /* a = b.d; c and e remember the slot and script last seen */ \
    X(SetField)        /* a.d = b; likewise */ \
    X(WriteBack)       /* a.d = b, if reading a.d gave a copy */ \
    X(GetIndex)        /* a = b[c] */ \
    X(SetIndex)        /* a[b] = c */ \
    X(GetChunk)        /* a = chunk c of b, for the ChunkUnit d */ \
    X(GetAt) X(GetKey) X(Append) X(Count) X(Length)                       /* a = d(b, c), quick for lists and strings */ \
    X(SetAt) X(SetKey) /* a = d(b, c, register e), likewise */ \
    X(Call) X(CallMethod)                                                 /* a = site k (the c registers from b) */ \
    X(CallFunction)    /* the same, where only the first argument can have a handler that hides the built-in */ \
    X(CallBuiltin)     /* a = built-in k (the c registers from b) */ \
    X(KeepResult)      /* the result = b, unless VOID */ \
    X(Return)          /* gives b */ \
    X(ReturnVoid) \
    X(Fail)            /* raises the message k */ \
    X(Trap)            /* stands in for the opcode of a LineStart */ \
    X(ResumeTask)      /* the only code of a task's frame */ \
    X(Halt)            /* the only code of the bottom frame */
// clang-format on

enum class Opcode : std::uint16_t {
#define FOOTLIGHT_ENUMERATOR(name) name,
    FOOTLIGHT_OPCODES(FOOTLIGHT_ENUMERATOR)
#undef FOOTLIGHT_ENUMERATOR
};

/// Wide enough to hold its own constant or cache, so that running it touches nothing else.
struct Instruction {
    Opcode op = Opcode::Move;
    std::uint16_t a = 0;
    std::uint16_t b = 0;
    std::uint16_t c = 0;
    std::int32_t d = 0;
    std::int32_t e = 0;

    Symbol symbol() const { return static_cast<Symbol>(d); }

    double smallFloat() const { return std::bit_cast<float>(d); }

    /// Keeps the reciprocal of `d` in `e`, scaled by two to the `c`, since multiplying is quicker than dividing.
    void prepareDivision()
    {
        c = static_cast<std::uint16_t>(31 + std::bit_width(static_cast<std::uint32_t>(d) - 1));
        e = static_cast<std::int32_t>(((std::uint64_t{1} << c) + d - 1) / d);
    }
    /// Exactly `dividend / d`.
    std::int32_t quotient(std::int32_t dividend) const
    {
        if (dividend < 0) [[unlikely]]
            return dividend / d;
        return static_cast<std::int32_t>(static_cast<std::uint64_t>(dividend) * static_cast<std::uint32_t>(e) >> c);
    }

    Value constant() const
    {
        std::uint64_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(this) + offsetof(Instruction, d), sizeof(bits));
        return Value::fromBits(bits);
    }
    void setConstant(Value value)
    {
        const std::uint64_t bits = value.bits();
        std::memcpy(reinterpret_cast<char*>(this) + offsetof(Instruction, d), &bits, sizeof(bits));
    }
    template <typename T>
    T* pointer() const
    {
        return std::bit_cast<T*>(static_cast<std::uintptr_t>(constant().bits()));
    }
    void setPointer(const void* pointer) { setConstant(Value::fromBits(std::bit_cast<std::uintptr_t>(pointer))); }
};

} // namespace footlight::lingo
