// The part of HandlerCompiler for calls.

#include "model/base/Unicode.h"
#include "model/lingo/compiler/HandlerCompiler.h"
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

const Handler* HandlerCompiler::ownHandler(Symbol name) const
{
    return m_context.receiverScript ? m_context.receiverScript->handler(name) : nullptr;
}

std::optional<Opcode> HandlerCompiler::intrinsicFor(const Expression& call) const
{
    for (const Intrinsic& intrinsic : intrinsics) {
        if (intrinsic.argumentCount == call.parts.size() && equalFolded(intrinsic.name, call.text))
            return intrinsic.opcode;
    }
    return std::nullopt;
}

bool HandlerCompiler::invocation(Register result, const Expression& call)
{
    const Temporaries scope(*this);
    const std::size_t count = call.parts.size();
    if (call.kind == Expression::Kind::Builtin) {
        emitBuiltin(call.at, result, call.text, consecutive(call.parts), count);
        return false;
    }
    const Symbol name = intern(call.text);
    const Handler* own = ownHandler(name);
    const bool isHidden = own || (m_context.isMovieHandler && m_context.isMovieHandler(name));
    if (const std::optional<Opcode> intrinsic = isHidden ? std::nullopt : intrinsicFor(call)) {
        Register operands[3] = {};
        for (std::size_t index = 0; index < count; ++index)
            operands[index] = operand(*call.parts[index]);
        emit(call.at, {*intrinsic, result, operands[0], operands[1], static_cast<std::int32_t>(name), operands[2]});
        return false;
    }

    const bool isMethod = call.kind == Expression::Kind::Method;
    Register first = m_nextRegister;
    if (isMethod && call.parts[0]->kind == Expression::Kind::Field) {
        first = objectOf(call);
        m_nextRegister = first + 1;
        consecutive(Parts(call.parts).subspan(1));
    } else {
        consecutive(call.parts);
    }
    const Builtin* namesake = m_context.vm.vocabulary().builtin(Type::Void, name);
    const Builtin* builtin = isHidden || isMethod ? nullptr : namesake;
    const bool mayMeanBuiltin = name == names::create || (namesake && namesake->takesList());
    Instruction instruction{isMethod  ? Opcode::CallMethod
                            : builtin ? Opcode::CallFunction
                                      : Opcode::Call,
                            result, first, static_cast<Register>(count)};
    instruction.setPointer(&m_context.script.sites.emplace_back(CallSite{name, own, builtin, mayMeanBuiltin}));
    emit(call.at, instruction);
    return true;
}

} // namespace footlight::lingo
