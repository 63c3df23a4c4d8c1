#include "model/lingo/compiler/CallCompiler.h"

#include "model/base/Unicode.h"
#include "model/lingo/compiler/PlaceCompiler.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

namespace {

/// A built-in that has an instruction of its own.
struct Intrinsic {
    std::string_view name;
    std::size_t argumentCount;
    Opcode opcode;
};

constexpr Intrinsic intrinsics[] = {
    {"getAt", 2, Opcode::GetAt},     {"setAt", 3, Opcode::SetAt},    {"getProp", 2, Opcode::GetKey},
    {"getaProp", 2, Opcode::GetKey}, {"setProp", 3, Opcode::SetKey}, {"setaProp", 3, Opcode::SetKey},
    {"append", 2, Opcode::Append},   {"add", 2, Opcode::Append},     {"count", 1, Opcode::Count},
    {"length", 1, Opcode::Length},
};

} // namespace

const Handler* CallCompiler::ownHandler(Symbol name) const
{
    // Inside `tell`, a name is the other movie's.
    const Script* own = m_code.openTells.empty() ? m_code.context().receiverScript : nullptr;
    return own ? own->handler(name) : nullptr;
}

std::optional<Opcode> CallCompiler::intrinsicFor(const Expression& call) const
{
    for (const Intrinsic& intrinsic : intrinsics) {
        if (intrinsic.argumentCount == call.parts.size() && equalFolded(intrinsic.name, call.text))
            return intrinsic.opcode;
    }
    return std::nullopt;
}

bool CallCompiler::invocation(Register result, const Expression& call)
{
    // `hilite` is about where a chunk is, rather than what it says.
    if (call.parts.size() != 1 || !equalFolded(call.text, "hilite") || ownHandler(m_code.intern(call.text))
        || (call.parts[0]->kind != Expression::Kind::Field && !PlaceCompiler::chunkStep(*call.parts[0])))
        return plainInvocation(result, call);
    PlaceCompiler(m_code).chunkStyle(result, call, nullptr, [&] { plainInvocation(result, call); });
    return false;
}

bool CallCompiler::plainInvocation(Register result, const Expression& call)
{
    const Temporaries scope(m_code);
    const std::size_t count = call.parts.size();
    if (call.kind == Expression::Kind::Builtin) {
        m_code.emitBuiltin(call.at, result, call.text, m_values.consecutive(call.parts), count);
        return false;
    }
    const Symbol name = m_code.intern(call.text);
    const Handler* own = ownHandler(name);
    const bool isHidden = own || (m_code.context().isMovieHandler && m_code.context().isMovieHandler(name));
    if (const std::optional<Opcode> intrinsic = isHidden ? std::nullopt : intrinsicFor(call)) {
        Register operands[3] = {};
        for (std::size_t index = 0; index < count; ++index)
            operands[index] = m_values.operand(*call.parts[index]);
        m_code.emit(call.at,
                    {*intrinsic, result, operands[0], operands[1], static_cast<std::int32_t>(name), operands[2]});
        return false;
    }

    const bool isMethod = call.kind == Expression::Kind::Method;
    Register first = m_code.nextRegister();
    if (isMethod && call.parts[0]->kind == Expression::Kind::Field) {
        first = m_values.objectOf(call);
        m_code.freeAbove(first);
        m_values.consecutive(std::span(call.parts).subspan(1));
    } else {
        m_values.consecutive(call.parts);
    }
    const Builtin* namesake = m_code.context().vm.vocabulary().builtin(Type::Void, name);
    const Builtin* builtin = isHidden || isMethod ? nullptr : namesake;
    const bool mayMeanBuiltin = name == names::create || (namesake && namesake->takesList());
    Instruction instruction{isMethod  ? Opcode::CallMethod
                            : builtin ? Opcode::CallFunction
                                      : Opcode::Call,
                            result, first, static_cast<Register>(count)};
    instruction.setPointer(&m_code.context().script.sites.emplace_back(CallSite{name, own, builtin, mayMeanBuiltin}));
    m_code.emit(call.at, instruction);
    return true;
}

} // namespace footlight::lingo
