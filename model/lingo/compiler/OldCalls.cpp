#include "model/lingo/compiler/OldCalls.h"

#include "model/base/Unicode.h"
#include "model/lingo/compiler/ExpressionCompiler.h"

namespace footlight::lingo {

bool compileOldCall(Emitter& code, Register result, const Expression& call)
{
    using Kind = Expression::Kind;
    if (call.kind == Kind::Builtin || call.parts.empty())
        return false;
    ExpressionCompiler values(code);
    const auto emit = [&](std::string_view builtin, std::span<const Expression* const> parts) {
        const Temporaries scope(code);
        code.emitBuiltin(call.at, result, builtin, values.consecutive(parts), parts.size());
        return true;
    };
    const Expression& first = *call.parts[0];
    // The script's own `birth` handler is for the instance, which the built-in makes.
    if ((first.kind == Kind::Builtin || first.kind == Kind::Call) && equalFolded(call.text, "birth")
        && equalFolded(first.text, "script"))
        return emit("birth", call.parts);

    // A method's name stands where any other call would have a variable.
    if (call.kind != Kind::Call || first.kind != Kind::Name || code.variable(first).kind != Variable::Kind::Unknown
        || equalFolded(first.text, "me") || values.constantOf(first))
        return false;
    Expression object{.kind = Kind::Name, .at = call.at, .text = call.text};
    const bool isHeld = code.variable(object).kind != Variable::Kind::Unknown || equalFolded(call.text, "me");
    // Where the call could be a built-in's, a name that does not look like a method's is more likely a slip.
    const bool couldBeSlip = code.context().vm.vocabulary().builtin(Type::Void, code.intern(call.text))
                             && first.text[0] != 'm' && first.text[0] != 'M';
    if (isHeld ? couldBeSlip : !equalFolded(first.text, "mNew"))
        return false;
    object.kind = isHeld ? Kind::Name : Kind::String;
    const Expression method{.kind = Kind::Symbol, .at = first.at, .text = first.text};
    std::vector<const Expression*> parts = call.parts;
    parts[0] = &object;
    parts.insert(parts.begin(), &method);
    return emit(isHeld ? "(method)" : "(factory)", parts);
}

} // namespace footlight::lingo
