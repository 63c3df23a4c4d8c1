// The VM's inner loop. Each instruction does its commonest cases in place and leaves the rest to the other files here.

#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Calls.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Comparison.h"
#include "model/lingo/vm/Operators.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/Walk.h"

#include <cmath>
#include <functional>

namespace footlight::lingo {

namespace {

bool areIntegers(Value left, Value right)
{
    return left.isInteger() && right.isInteger();
}

/// Gives false, having done nothing, unless both are numbers.
template <typename Operation>
inline bool tryArithmetic(Value& result, Value left, Value right, Operation operation)
{
    if (areIntegers(left, right)) [[likely]]
        result = Value::integer(wrapped(operation(std::int64_t{left.asInteger()}, std::int64_t{right.asInteger()})));
    else if (left.isFloat() && right.isFloat())
        result = Value::real(operation(left.asFloat(), right.asFloat()));
    else if (left.isNumber() && right.isNumber())
        result = Value::real(operation(left.asNumber(), right.asNumber()));
    else
        return false;
    return true;
}

/// Likewise.
template <typename Comparison>
inline bool tryComparison(Value& result, Value left, Value right, Comparison comparison)
{
    if (areIntegers(left, right))
        result = Value::boolean(comparison(left.asInteger(), right.asInteger()));
    else if (left.isNumber() && right.isNumber())
        result = Value::boolean(comparison(left.asNumber(), right.asNumber()));
    else
        return false;
    return true;
}

/// True for most pairs of strings that are not equal, at a glance.
inline bool areUnlikeStrings(Value left, Value right)
{
    if (!left.isString() || !right.isString())
        return false;
    const String& first = *left.asString();
    const String& second = *right.asString();
    return first.size != second.size
           || (first.size > 0 && first.isAscii() && first.data && second.data
               && ((first.data[0] ^ second.data[0]) & ~0x20) != 0);
}

/// The instance's handler, or its ancestor's. Gives none for one further up, which is left to the slow search.
inline Method cachedMethod(CallSite& site, Instance& instance)
{
    Instance* owner = &instance;
    for (CallSite::Lookup& seen : site.seen) {
        const Script& script = *owner->script;
        if (seen.script != &script) [[unlikely]]
            seen = {&script, site.name == names::create ? nullptr : script.handler(site.name)};
        if (seen.handler) [[likely]]
            return {seen.handler, owner};
        if (script.ancestorSlot < 0 || !owner->values[script.ancestorSlot].isInstance())
            break;
        owner = owner->values[script.ancestorSlot].asInstance();
    }
    return {};
}

/// The item at a position from 1, or null unless the position is an integer within the list.
inline Value* itemAt(const List& list, Value position)
{
    const std::uint32_t index = static_cast<std::uint32_t>(position.asInteger()) - 1;
    return position.isInteger() && index < list.size ? &list.items[index] : nullptr;
}

/// The place to store an item, which may be one past the end if there is room; otherwise null.
inline Value* replaceableItem(Value list, Value position)
{
    if (!list.isList() || list.asList()->flags != 0)
        return nullptr;
    List& items = *list.asList();
    if (Value* item = itemAt(items, position)) [[likely]]
        return item;
    const bool appends = position == Value::integer(static_cast<int>(items.size) + 1) && items.size < items.capacity;
    return appends ? &items.items[items.size++] : nullptr;
}

inline Value* cachedSlot(Value object, const Instruction& instruction)
{
    const bool isSeen = object.isInstance() && object.asInstance()->script->id == instruction.e;
    return isSeen ? &object.asInstance()->values[instruction.c] : nullptr;
}

/// The place of `object.name` in a property list or a point, or null.
inline Value* plainField(Vm& vm, Value object, Symbol name)
{
    if (object.isPropList())
        return name == names::count ? nullptr : findValue(vm, *object.asPropList(), Value::symbol(name));
    if (object.isTuple() && object.asList()->size == 2 && (name == names::locH || name == names::locV))
        return &object.asList()->items[name == names::locH ? 0 : 1];
    return nullptr;
}

void setFieldSlowly(Vm& vm, Instruction& instruction, Value object, Value value)
{
    if (const int slot = object.isInstance() ? object.asInstance()->script->slot(instruction.symbol()) : -1;
        slot >= 0) {
        instruction.c = slot;
        instruction.e = object.asInstance()->script->id;
    }
    setProperty(vm, object, instruction.symbol(), value);
}

Value extended(Vm& vm, Value list, std::span<const Value> values)
{
    if (list.isList()) {
        for (const Value value : values)
            vm.heap().append(*list.asList(), value);
    } else {
        for (std::size_t index = 0; index < values.size(); index += 2)
            addEntry(vm, *list.asPropList(), values[index], values[index + 1]);
    }
    return list;
}

Opcode opcodeUnderTrap(const Handler& handler, const Instruction* trap)
{
    const auto index = static_cast<std::uint32_t>(trap - handler.code.data());
    return std::ranges::lower_bound(handler.lineStarts, index, {}, &LineStart::instruction)->op;
}

bool hasChunks(Vm& vm, Value value)
{
    if (value.isString() || value.isNumber() || value.isSymbol() || value.isVoid())
        return true;
    const HostType* host = vm.vocabulary().hostType(value.type());
    return host && host->text;
}

} // namespace

// Where the compiler has labels as values, each instruction jumps straight to the next one's code, which predicts
// far better than one shared jump. Elsewhere the same cases form a switch, which is all that WebAssembly has.
#if defined(__GNUC__) && !defined(__wasm__)
#define FOOTLIGHT_LABEL(name) &&do##name, // NOLINT(bugprone-macro-parentheses): a label, not an expression.
#define INSTRUCTION(name)                                                                                              \
    case Opcode::name:                                                                                                 \
        do                                                                                                             \
        ##name:
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a statement.
#define DISPATCH() goto* labels[static_cast<std::size_t>(pc->op)]
#else
#define INSTRUCTION(name) case Opcode::name:
#define DISPATCH() goto dispatch
#endif
#define NEXT()                                                                                                         \
    {                                                                                                                  \
        ++pc;                                                                                                          \
        DISPATCH();                                                                                                    \
    }
#define JUMP_IF(condition)                                                                                             \
    {                                                                                                                  \
        if (condition) {                                                                                               \
            pc += pc->e + 1;                                                                                           \
            DISPATCH();                                                                                                \
        }                                                                                                              \
        NEXT();                                                                                                        \
    }
#define LOOP()                                                                                                         \
    {                                                                                                                  \
        pc += pc->e + 1;                                                                                               \
        if (--fuel > 0) [[likely]]                                                                                     \
            DISPATCH();                                                                                                \
        goto safepointAtPc;                                                                                            \
    }
// Runs code that may fail, allocate or change the stack.
#define SLOWLY(...)                                                                                                    \
    {                                                                                                                  \
        m_frame->next = pc + 1;                                                                                        \
        __VA_ARGS__;                                                                                                   \
        if (!m_interrupted && !m_heap.wantsCollection()) [[likely]]                                                    \
            NEXT();                                                                                                    \
        goto safepointAtFrame;                                                                                         \
    }
#define SLOW_TEST(condition)                                                                                           \
    {                                                                                                                  \
        m_frame->next = pc + 1;                                                                                        \
        const bool holds = (condition);                                                                                \
        fuel = m_interrupted ? 0 : fuel;                                                                               \
        JUMP_IF(holds == (pc->a != 0));                                                                                \
    }
#define RETURN(value)                                                                                                  \
    {                                                                                                                  \
        const Value result = (value);                                                                                  \
        const Frame& caller = *--m_frame;                                                                              \
        pc = caller.next;                                                                                              \
        r = caller.registers;                                                                                          \
        r[pc[-1].a] = result;                                                                                          \
        DISPATCH();                                                                                                    \
    }
// An instruction that meets two floats expects them from then on, unless a trap stands in its place.
#define ARITHMETIC(name, operation, forFloats)                                                                         \
    any##name:                                                                                                         \
    {                                                                                                                  \
        if (!areIntegers(r[pc->b], r[pc->c]) && r[pc->b].isFloat() && r[pc->c].isFloat() && pc->op == Opcode::name)    \
            [[unlikely]]                                                                                               \
            pc->op = (forFloats);                                                                                      \
        if (tryArithmetic(r[pc->a], r[pc->b], r[pc->c], (operation))) [[likely]]                                       \
            NEXT();                                                                                                    \
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::name, r[pc->b], r[pc->c]));                                      \
    }
// Every value but a float reads as a NaN, so one test of the result checks all the operands.
#define ON_FLOATS(name, expression)                                                                                    \
    {                                                                                                                  \
        const double result = (expression);                                                                            \
        if (std::isnan(result)) [[unlikely]]                                                                           \
            goto any##name;                                                                                            \
        r[pc->a] = Value::real(result);                                                                                \
        NEXT();                                                                                                        \
    }
// Does the next instruction's work too.
#define WITH_PRODUCT(expression)                                                                                       \
    {                                                                                                                  \
        const double product = r[pc->b].asFloat() * r[pc->c].asFloat();                                                \
        const double result = (expression);                                                                            \
        if (std::isnan(result)) [[unlikely]]                                                                           \
            goto anyMultiply;                                                                                          \
        r[(++pc)->a] = Value::real(result);                                                                            \
        NEXT();                                                                                                        \
    }
// `slowly` is the same test for any value, and may name `constant`.
#define JUMP_ON_FLOAT(comparison, slowly)                                                                              \
    {                                                                                                                  \
        if (r[pc->b].isFloat()) [[likely]]                                                                             \
            JUMP_IF(comparison(r[pc->b].asFloat(), pc->smallFloat()) == pc->a);                                        \
        if (r[pc->b].isInteger())                                                                                      \
            JUMP_IF(comparison(r[pc->b].asNumber(), pc->smallFloat()) == pc->a);                                       \
        const Value constant = Value::real(pc->smallFloat());                                                          \
        SLOW_TEST(slowly);                                                                                             \
    }
#define CALL_BY_NAME(...) SLOWLY(callByName(pc->symbol(), nullptr, std::array{__VA_ARGS__}, false, r[pc->a]))

// clang-format off
#if defined(__GNUC__) && !defined(__clang__)
// These would merge the jumps that end each instruction, or turn short fills into library calls.
[[gnu::optimize("no-crossjumping", "no-gcse", "no-tree-loop-distribute-patterns", "no-tree-slp-vectorize")]]
#endif
Vm::Status Vm::interpret(int& budget)
{
#ifdef FOOTLIGHT_LABEL
    static const void* const labels[] = {FOOTLIGHT_OPCODES(FOOTLIGHT_LABEL)};
#endif
    Instruction* pc = m_frame->next;
    Value* r = m_frame->registers;
    int fuel = budget;
    Method callee;
    Opcode op = Opcode::Halt;
    goto dispatch;

safepointAtPc:
    m_frame->next = pc;
safepointAtFrame:
    budget = fuel;
    if (const std::optional<Status> status = safepoint(budget))
        return *status;
    pc = m_frame->next;
    r = m_frame->registers;

dispatch:
    op = pc->op;
dispatchOp:
    switch (op) {
    INSTRUCTION(Move) r[pc->a] = r[pc->b]; NEXT();
    INSTRUCTION(Load) r[pc->a] = pc->constant(); NEXT();
    INSTRUCTION(GetOwn) r[pc->a] = m_frame->receiver->values[pc->d]; NEXT();
    INSTRUCTION(SetOwn) m_frame->receiver->values[pc->d] = r[pc->b]; NEXT();
    INSTRUCTION(GetGlobal) r[pc->a] = m_globals[pc->d]; NEXT();
    INSTRUCTION(SetGlobal) m_globals[pc->d] = r[pc->b]; NEXT();
    INSTRUCTION(GetReceiver) r[pc->a] = m_frame->receiver ? Value::object(m_frame->receiver) : Value(); NEXT();

    INSTRUCTION(Add) ARITHMETIC(Add, std::plus(), Opcode::AddFloats);
    INSTRUCTION(Subtract) ARITHMETIC(Subtract, std::minus(), Opcode::SubtractFloats);
    INSTRUCTION(Multiply) ARITHMETIC(Multiply, std::multiplies(), pc->d != 0 ? static_cast<Opcode>(pc->d) : Opcode::MultiplyFloats);
    INSTRUCTION(AddFloats) ON_FLOATS(Add, r[pc->b].asFloat() + r[pc->c].asFloat());
    INSTRUCTION(SubtractFloats) ON_FLOATS(Subtract, r[pc->b].asFloat() - r[pc->c].asFloat());
    INSTRUCTION(MultiplyFloats) ON_FLOATS(Multiply, r[pc->b].asFloat() * r[pc->c].asFloat());
    INSTRUCTION(MultiplyAdd) WITH_PRODUCT(product + r[pc->e].asFloat());
    INSTRUCTION(MultiplySubtract) WITH_PRODUCT(product - r[pc->e].asFloat());
    INSTRUCTION(MultiplySubtractFrom) WITH_PRODUCT(r[pc->e].asFloat() - product);
    INSTRUCTION(Divide) {
        const Value left = r[pc->b];
        const Value right = r[pc->c];
        if (areIntegers(left, right)) {
            if (right.asInteger() > 0) [[likely]] { r[pc->a] = Value::integer(left.asInteger() / right.asInteger()); NEXT(); }
        } else if (left.isNumber() && right.isNumber() && right.asNumber() != 0) [[likely]] {
            r[pc->a] = Value::real(left.asNumber() / right.asNumber());
            NEXT();
        }
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Divide, left, right));
    }
    INSTRUCTION(Mod)
        if (areIntegers(r[pc->b], r[pc->c]) && r[pc->c].asInteger() > 0) [[likely]] {
            r[pc->a] = Value::integer(r[pc->b].asInteger() % r[pc->c].asInteger());
            NEXT();
        }
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Mod, r[pc->b], r[pc->c]));
    INSTRUCTION(AddInteger)
        if (tryArithmetic(r[pc->a], r[pc->b], Value::integer(pc->d), std::plus())) [[likely]] NEXT();
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Add, r[pc->b], Value::integer(pc->d)));
    INSTRUCTION(MultiplyInteger)
        if (tryArithmetic(r[pc->a], r[pc->b], Value::integer(pc->d), std::multiplies())) [[likely]] NEXT();
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Multiply, r[pc->b], Value::integer(pc->d)));
    INSTRUCTION(DivideInteger)
        if (r[pc->b].isInteger()) [[likely]] { r[pc->a] = Value::integer(pc->quotient(r[pc->b].asInteger())); NEXT(); }
        if (r[pc->b].isFloat()) { r[pc->a] = Value::real(r[pc->b].asFloat() / pc->d); NEXT(); }
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Divide, r[pc->b], Value::integer(pc->d)));
    INSTRUCTION(ModInteger)
        if (r[pc->b].isInteger()) [[likely]] { r[pc->a] = Value::integer(r[pc->b].asInteger() - pc->quotient(r[pc->b].asInteger()) * pc->d); NEXT(); }
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Mod, r[pc->b], Value::integer(pc->d)));
    INSTRUCTION(AddFloat)
        if (r[pc->b].isFloat()) [[likely]] { r[pc->a] = Value::real(r[pc->b].asFloat() + pc->constant().asFloat()); NEXT(); }
        if (r[pc->b].isInteger()) { r[pc->a] = Value::real(r[pc->b].asInteger() + pc->constant().asFloat()); NEXT(); }
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Add, r[pc->b], pc->constant()));
    INSTRUCTION(MultiplyFloat)
        if (r[pc->b].isFloat()) [[likely]] { r[pc->a] = Value::real(r[pc->b].asFloat() * pc->constant().asFloat()); NEXT(); }
        if (r[pc->b].isInteger()) { r[pc->a] = Value::real(r[pc->b].asInteger() * pc->constant().asFloat()); NEXT(); }
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Multiply, r[pc->b], pc->constant()));
    INSTRUCTION(DivideFloat)
        if (r[pc->b].isNumber()) [[likely]] { r[pc->a] = Value::real(r[pc->b].asNumber() / pc->constant().asFloat()); NEXT(); }
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Divide, r[pc->b], pc->constant()));
    INSTRUCTION(Negate)
        if (tryArithmetic(r[pc->a], r[pc->b], Value::integer(-1), std::multiplies())) [[likely]] NEXT();
        SLOWLY(r[pc->a] = arithmetic(*this, Operator::Multiply, r[pc->b], Value::integer(-1)));
    INSTRUCTION(Not) r[pc->a] = Value::boolean(!isTrue(r[pc->b])); NEXT();
    INSTRUCTION(Less)
        if (tryComparison(r[pc->a], r[pc->b], r[pc->c], std::less())) [[likely]] NEXT();
        SLOWLY(r[pc->a] = Value::boolean(isLess(*this, r[pc->b], r[pc->c])));
    INSTRUCTION(LessOrEqual)
        if (tryComparison(r[pc->a], r[pc->b], r[pc->c], std::less_equal())) [[likely]] NEXT();
        SLOWLY(r[pc->a] = Value::boolean(isLessOrEqual(*this, r[pc->b], r[pc->c])));
    INSTRUCTION(Equal)
        if (areIntegers(r[pc->b], r[pc->c])) [[likely]] { r[pc->a] = Value::boolean((r[pc->b] == r[pc->c]) == pc->d); NEXT(); }
        SLOWLY(r[pc->a] = Value::boolean(equals(*this, r[pc->b], r[pc->c]) == pc->d));
    INSTRUCTION(Binary) SLOWLY(r[pc->a] = testOperands(*this, static_cast<Operator>(pc->d), r[pc->b], r[pc->c]));
    INSTRUCTION(Join) SLOWLY(r[pc->a] = join(*this, {r + pc->b, pc->c}));

    INSTRUCTION(Jump) pc += pc->e; NEXT();
    INSTRUCTION(Loop) LOOP();
    INSTRUCTION(JumpIf) JUMP_IF(isTrue(r[pc->b]));
    INSTRUCTION(JumpUnless) JUMP_IF(!isTrue(r[pc->b]));
    INSTRUCTION(JumpUnlessText) JUMP_IF(!r[pc->b].isString() && !hasChunks(*this, r[pc->b]));
    INSTRUCTION(JumpEqual)
        if (areIntegers(r[pc->b], r[pc->c])) [[likely]] JUMP_IF((r[pc->b] == r[pc->c]) == pc->a);
        if (areUnlikeStrings(r[pc->b], r[pc->c])) JUMP_IF(pc->a == 0);
        if (r[pc->b] == r[pc->c] && !r[pc->b].isFloat()) JUMP_IF(pc->a != 0);
        SLOW_TEST(equals(*this, r[pc->b], r[pc->c]));
    INSTRUCTION(JumpLess)
        if (areIntegers(r[pc->b], r[pc->c])) [[likely]] JUMP_IF((r[pc->b].asInteger() < r[pc->c].asInteger()) == pc->a);
        if (r[pc->b].isNumber() && r[pc->c].isNumber()) [[likely]] JUMP_IF((r[pc->b].asNumber() < r[pc->c].asNumber()) == pc->a);
        SLOW_TEST(isLess(*this, r[pc->b], r[pc->c]));
    INSTRUCTION(JumpLessOrEqual)
        if (areIntegers(r[pc->b], r[pc->c])) [[likely]] JUMP_IF((r[pc->b].asInteger() <= r[pc->c].asInteger()) == pc->a);
        if (r[pc->b].isNumber() && r[pc->c].isNumber()) [[likely]] JUMP_IF((r[pc->b].asNumber() <= r[pc->c].asNumber()) == pc->a);
        SLOW_TEST(isLessOrEqual(*this, r[pc->b], r[pc->c]));
    INSTRUCTION(JumpEqualInteger)
        if (r[pc->b].isInteger()) [[likely]] JUMP_IF((r[pc->b].asInteger() == pc->d) == pc->a);
        if (r[pc->b].isFloat()) JUMP_IF((r[pc->b].asFloat() == pc->d) == pc->a);
        SLOW_TEST(equals(*this, r[pc->b], Value::integer(pc->d)));
    INSTRUCTION(JumpLessInteger)
        if (r[pc->b].isInteger()) [[likely]] JUMP_IF((r[pc->b].asInteger() < pc->d) == pc->a);
        if (r[pc->b].isFloat()) JUMP_IF((r[pc->b].asFloat() < pc->d) == pc->a);
        SLOW_TEST(isLess(*this, r[pc->b], Value::integer(pc->d)));
    INSTRUCTION(JumpGreaterInteger)
        if (r[pc->b].isInteger()) [[likely]] JUMP_IF((r[pc->b].asInteger() > pc->d) == pc->a);
        if (r[pc->b].isFloat()) JUMP_IF((r[pc->b].asFloat() > pc->d) == pc->a);
        SLOW_TEST(isLess(*this, Value::integer(pc->d), r[pc->b]));
    INSTRUCTION(JumpAtMostInteger)
        if (r[pc->b].isInteger()) [[likely]] JUMP_IF((r[pc->b].asInteger() <= pc->d) == pc->a);
        if (r[pc->b].isFloat()) JUMP_IF((r[pc->b].asFloat() <= pc->d) == pc->a);
        SLOW_TEST(isLessOrEqual(*this, r[pc->b], Value::integer(pc->d)));
    INSTRUCTION(JumpAtLeastInteger)
        if (r[pc->b].isInteger()) [[likely]] JUMP_IF((r[pc->b].asInteger() >= pc->d) == pc->a);
        if (r[pc->b].isFloat()) JUMP_IF((r[pc->b].asFloat() >= pc->d) == pc->a);
        SLOW_TEST(isLessOrEqual(*this, Value::integer(pc->d), r[pc->b]));
    INSTRUCTION(JumpLessFloat) JUMP_ON_FLOAT(std::less(), isLess(*this, r[pc->b], constant));
    INSTRUCTION(JumpGreaterFloat) JUMP_ON_FLOAT(std::greater(), isLess(*this, constant, r[pc->b]));
    INSTRUCTION(JumpAtMostFloat) JUMP_ON_FLOAT(std::less_equal(), isLessOrEqual(*this, r[pc->b], constant));
    INSTRUCTION(JumpAtLeastFloat) JUMP_ON_FLOAT(std::greater_equal(), isLessOrEqual(*this, constant, r[pc->b]));
    INSTRUCTION(JumpEqualSymbol)
        if (r[pc->b].isSymbol()) [[likely]] JUMP_IF((r[pc->b].asSymbol() == pc->symbol()) == pc->a);
        SLOW_TEST(equals(*this, r[pc->b], Value::symbol(pc->symbol())));

    INSTRUCTION(CountUp)
        if (areIntegers(r[pc->a], r[pc->b])) [[likely]] {
            const int next = wrapped(std::int64_t{r[pc->a].asInteger()} + 1);
            r[pc->a] = Value::integer(next);
            if (next <= r[pc->b].asInteger()) [[likely]] LOOP();
            NEXT();
        }
        m_frame->next = pc + 1;
        r[pc->a] = arithmetic(*this, Operator::Add, r[pc->a], Value::integer(1));
        if (isLessOrEqual(*this, r[pc->a], r[pc->b])) LOOP();
        NEXT();
    INSTRUCTION(CountDown)
        if (areIntegers(r[pc->a], r[pc->b])) [[likely]] {
            const int next = wrapped(std::int64_t{r[pc->a].asInteger()} - 1);
            r[pc->a] = Value::integer(next);
            if (next >= r[pc->b].asInteger()) [[likely]] LOOP();
            NEXT();
        }
        m_frame->next = pc + 1;
        r[pc->a] = arithmetic(*this, Operator::Subtract, r[pc->a], Value::integer(1));
        if (isLessOrEqual(*this, r[pc->b], r[pc->a])) LOOP();
        NEXT();
    INSTRUCTION(BeginEach) SLOWLY(r[pc->b + 1] = Value::integer(itemCount(*this, r[pc->b])); r[pc->b + 2] = Value::integer(0));
    INSTRUCTION(NextEach) {
        Value* state = r + pc->b;
        if (state[2] == state[1]) NEXT();
        state[2] = Value::integer(state[2].asInteger() + 1);
        if (const Value* item = state[0].isList() ? itemAt(*state[0].asList(), state[2]) : nullptr) [[likely]] {
            r[pc->a] = *item;
        } else {
            m_frame->next = pc + 1;
            r[pc->a] = getIndex(*this, state[0], state[2]);
        }
        LOOP();
    }

    INSTRUCTION(NewList) SLOWLY(r[pc->a] = Value::object(m_heap.list({r + pc->b, pc->c})));
    INSTRUCTION(NewPropList) SLOWLY(r[pc->a] = extended(*this, Value::object(m_heap.propList(pc->c / 2)), {r + pc->b, pc->c}));
    INSTRUCTION(Extend) SLOWLY(extended(*this, r[pc->a], {r + pc->b, pc->c}));
    INSTRUCTION(GetField)
        if (const Value* slot = cachedSlot(r[pc->b], *pc)) { r[pc->a] = *slot; NEXT(); }
        m_frame->next = pc + 1;
        if (const Value* field = plainField(*this, r[pc->b], pc->symbol())) { r[pc->a] = *field; NEXT(); }
        if (pc->symbol() == names::count && r[pc->b].isList()) { r[pc->a] = Value::integer(static_cast<int>(r[pc->b].asList()->size)); NEXT(); }
        if (pc->symbol() == names::length && r[pc->b].isString()) { r[pc->a] = Value::integer(static_cast<int>(r[pc->b].asString()->length)); NEXT(); }
        SLOWLY(getFieldSlowly(*pc, r));
    INSTRUCTION(SetField)
        if (Value* slot = cachedSlot(r[pc->a], *pc)) { *slot = r[pc->b]; NEXT(); }
        m_frame->next = pc + 1;
        if (Value* field = plainField(*this, r[pc->a], pc->symbol()); field && (r[pc->a].isPropList() || (r[pc->b].isNumber() && r[pc->a].asList()->flags == 0))) {
            *field = r[pc->b];
            NEXT();
        }
        SLOWLY(setFieldSlowly(*this, *pc, r[pc->a], r[pc->b]));
    INSTRUCTION(WriteBack)
        if (r[pc->a].isInstance() || r[pc->a].isPropList()) [[likely]] NEXT();
        SLOWLY(writeBack(*this, r[pc->a], pc->symbol(), r[pc->b]));
    INSTRUCTION(GetIndex)
        if (const Value* item = r[pc->b].isSequence() ? itemAt(*r[pc->b].asList(), r[pc->c]) : nullptr) [[likely]] { r[pc->a] = *item; NEXT(); }
        if (r[pc->b].isPropList() && !r[pc->c].isInteger()) {
            if (const Value* found = findValueQuickly(*r[pc->b].asPropList(), r[pc->c])) { r[pc->a] = *found; NEXT(); }
            SLOWLY(const PropList::Entry* found = findEntry(*this, *r[pc->b].asPropList(), r[pc->c]); r[pc->a] = found ? found->value : Value());
        }
        SLOWLY(getIndexSlowly(*this, r[pc->b], r[pc->c], r[pc->a]));
    INSTRUCTION(SetIndex)
        if (Value* item = replaceableItem(r[pc->a], r[pc->b])) [[likely]] { *item = r[pc->c]; NEXT(); }
        if (r[pc->a].isPropList() && !r[pc->b].isInteger()) {
            if (Value* found = findValueQuickly(*r[pc->a].asPropList(), r[pc->b])) { *found = r[pc->c]; NEXT(); }
            SLOWLY(setOrAddEntry(*this, *r[pc->a].asPropList(), r[pc->b], r[pc->c]));
        }
        SLOWLY(setIndexSlowly(*this, r[pc->a], r[pc->b], r[pc->c]));
    INSTRUCTION(GetChunk) {
        const auto unit = static_cast<ChunkUnit>(pc->d);
        if (unit == ChunkUnit::Char && r[pc->b].isString() && r[pc->c].isInteger()) {
            const String& text = *r[pc->b].asString();
            const std::uint32_t index = static_cast<std::uint32_t>(r[pc->c].asInteger()) - 1;
            if (text.isAscii() && index < text.size && text.data) [[likely]] { r[pc->a] = m_heap.character(text.data[index]); NEXT(); }
        }
        SLOWLY(const int index = toChunkIndex(*this, r[pc->c]); r[pc->a] = getChunk(*this, textOf(*this, r[pc->b]), {unit, index, index}));
    }

    INSTRUCTION(GetAt)
        if (const Value* item = r[pc->b].isSequence() ? itemAt(*r[pc->b].asList(), r[pc->c]) : nullptr) [[likely]] { r[pc->a] = *item; NEXT(); }
        CALL_BY_NAME(r[pc->b], r[pc->c]);
    INSTRUCTION(SetAt)
        if (Value* item = replaceableItem(r[pc->b], r[pc->c])) [[likely]] { *item = r[pc->e]; r[pc->a] = {}; NEXT(); }
        CALL_BY_NAME(r[pc->b], r[pc->c], r[pc->e]);
    INSTRUCTION(GetKey)
        m_frame->next = pc + 1;
        if (const Value* found = r[pc->b].isPropList() ? findValue(*this, *r[pc->b].asPropList(), r[pc->c]) : nullptr) [[likely]] { r[pc->a] = *found; NEXT(); }
        CALL_BY_NAME(r[pc->b], r[pc->c]);
    INSTRUCTION(SetKey)
        m_frame->next = pc + 1;
        if (Value* found = r[pc->b].isPropList() ? findValue(*this, *r[pc->b].asPropList(), r[pc->c]) : nullptr) [[likely]] { *found = r[pc->e]; r[pc->a] = {}; NEXT(); }
        CALL_BY_NAME(r[pc->b], r[pc->c], r[pc->e]);
    INSTRUCTION(Append)
        if (List* list = r[pc->b].asList(); r[pc->b].isList() && list->flags == 0 && list->size < list->capacity) [[likely]] {
            list->items[list->size++] = r[pc->c];
            r[pc->a] = {};
            NEXT();
        }
        CALL_BY_NAME(r[pc->b], r[pc->c]);
    INSTRUCTION(Count)
        if (isAnyList(r[pc->b])) [[likely]] { r[pc->a] = Value::integer(static_cast<int>(sizeOfList(r[pc->b]))); NEXT(); }
        CALL_BY_NAME(r[pc->b]);
    INSTRUCTION(Length)
        if (r[pc->b].isString()) [[likely]] { r[pc->a] = Value::integer(static_cast<int>(r[pc->b].asString()->length)); NEXT(); }
        CALL_BY_NAME(r[pc->b]);

    INSTRUCTION(Call)
    INSTRUCTION(CallMethod) {
        CallSite& site = *pc->pointer<CallSite>();
        if (const Value first = r[pc->b]; first.isInstance() && pc->c > 0) {
            callee = cachedMethod(site, *first.asInstance());
        } else if (pc->op != Opcode::CallMethod
                   && (!site.mayMeanBuiltin || (site.name != names::create && !isAnyList(first)))) {
            callee = site.own ? Method{site.own, m_frame->receiver} : movieHandler(site.name);
        } else {
            callee = {};
        }
        if (!callee.handler) SLOWLY(callByName(site.name, site.own, {r + pc->b, pc->c}, pc->op == Opcode::CallMethod, r[pc->a]));

        // The arguments are the caller's topmost registers, and become the callee's first ones where they lie.
        const Handler& handler = *callee.handler;
        Value* registers = r + pc->b;
        if (registers + handler.registerCount > m_stackEnd || m_frame == m_lastFrame || handler.argumentsLocal >= 0) [[unlikely]]
            SLOWLY(--fuel; enter(callee, registers, pc->c));
        for (int local = std::min<int>(pc->c, handler.parameterCount); local < handler.localCount; ++local)
            registers[local] = {};
        m_frame->next = pc + 1;
        Frame& frame = *++m_frame;
        frame.registers = r = registers;
        frame.receiver = callee.receiver;
        frame.handler = &handler;
        pc = handler.code.data();
        if (--fuel > 0) [[likely]] DISPATCH();
        goto safepointAtPc;
    }
    INSTRUCTION(CallFunction)
        if (const Value first = r[pc->b]; pc->c > 0 && (first.isInstance() || (!first.isNumber() && first.type() >= Type::FirstHost))) [[unlikely]]
            SLOWLY(callByName(pc->pointer<CallSite>()->name, nullptr, {r + pc->b, pc->c}, false, r[pc->a]));
        SLOWLY(callBuiltin(*pc->pointer<CallSite>()->builtin, {r + pc->b, pc->c}, r[pc->a]));
    INSTRUCTION(CallBuiltin) {
        const Frame* caller = m_frame;
        SLOWLY(const Value result = pc->pointer<const Builtin>()->call(*this, std::span<const Value>(r + pc->b, pc->c));
               if (m_frame == caller) r[pc->a] = result);
    }
    INSTRUCTION(KeepResult)
        if (!r[pc->b].isVoid()) m_state.result = r[pc->b];
        NEXT();
    INSTRUCTION(Return) RETURN(r[pc->b]);
    INSTRUCTION(ReturnVoid) RETURN(Value());
    INSTRUCTION(Fail)
        m_frame->next = pc + 1;
        throw ScriptError(std::string(pc->constant().asString()->view()));
    INSTRUCTION(Trap)
        if (m_traps == Traps::Stop) {
            m_traps = Traps::Reached;
            m_frame->next = pc;
            return Status::BudgetSpent;
        }
        if (m_traps == Traps::PassOne) m_traps = Traps::Stop;
        // CallMethod, the one instruction that needs to find its own opcode in place, never begins a line.
        op = opcodeUnderTrap(*m_frame->handler, pc);
        goto dispatchOp;
    INSTRUCTION(ResumeTask)
        --fuel;
        resumeTask();
        goto safepointAtFrame;
    INSTRUCTION(Halt)
        return Status::Idle;
    }
    return Status::Idle;
}
// clang-format on

#undef FOOTLIGHT_LABEL
#undef INSTRUCTION
#undef DISPATCH
#undef NEXT
#undef JUMP_IF
#undef LOOP
#undef SLOWLY
#undef SLOW_TEST
#undef RETURN
#undef ARITHMETIC
#undef ON_FLOATS
#undef WITH_PRODUCT
#undef JUMP_ON_FLOAT
#undef CALL_BY_NAME

} // namespace footlight::lingo
