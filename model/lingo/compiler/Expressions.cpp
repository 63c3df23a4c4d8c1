// The part of HandlerCompiler that computes values. Only the last instruction of an expression writes its result
// register, so that register may be a variable that the expression reads.

#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/compiler/HandlerCompiler.h"
#include "model/lingo/vm/Vm.h"

#include <limits>
#include <numbers>

namespace footlight::lingo {

namespace {

/// Long lists and joins are built in batches, so that they need few registers.
constexpr std::size_t batchSize = 64;

std::optional<Value> namedConstant(Vm& vm, const std::string& name)
{
    const std::string key = foldCase(name);
    constexpr std::pair<std::string_view, std::string_view> strings[] = {
        {"empty", ""}, {"space", " "},      {"quote", "\""},   {"return", "\r"},
        {"tab", "\t"}, {"backspace", "\b"}, {"enter", "\x03"},
    };
    for (const auto& [constant, text] : strings) {
        if (key == constant)
            return vm.string(text);
    }
    for (const std::string_view object : {"_movie", "_player", "_mouse", "_key", "_system", "_sound"}) {
        if (key == object)
            return Value::system();
    }
    if (key == "true" || key == "false")
        return Value::boolean(key == "true");
    if (key == "pi")
        return Value::real(std::numbers::pi);
    if (key == "_global")
        return globalsObject;
    return key == "void" ? std::optional(Value()) : std::nullopt;
}

/// As in `cast B14`.
bool isCastAddress(const std::string& name)
{
    const auto isRow = [](char digit) { return digit >= '1' && digit <= '8'; };
    return name.size() == 3 && name[0] >= 'A' && name[0] <= 'H' && isRow(name[1]) && isRow(name[2]);
}

} // namespace

std::optional<Value> HandlerCompiler::constantOf(const Expression& expression) const
{
    switch (expression.kind) {
    case Expression::Kind::Void:
        return Value();
    case Expression::Kind::Integer:
        return Value::integer(static_cast<int>(expression.number));
    case Expression::Kind::Float:
        return Value::real(expression.number);
    case Expression::Kind::String:
        return m_context.strings.try_emplace(expression.text, m_context.vm.string(expression.text)).first->second;
    case Expression::Kind::Symbol:
        return Value::symbol(m_context.vm.symbols().internLiteral(expression.text));
    case Expression::Kind::Name:
        return variable(expression).kind == Variable::Kind::Unknown ? namedConstant(m_context.vm, expression.text)
                                                                    : std::nullopt;
    default:
        return std::nullopt;
    }
}

/// A register that holds the value: a local's own, or a new temporary.
HandlerCompiler::Register HandlerCompiler::operand(const Expression& expression)
{
    if (const std::optional<Register> local = localRegister(expression))
        return *local;
    const Register result = temporary();
    into(result, expression);
    return result;
}

/// Puts the values in new temporaries, and gives the first.
HandlerCompiler::Register HandlerCompiler::consecutive(Parts parts)
{
    const Register first = m_nextRegister;
    for (const Expression* part : parts)
        into(temporary(), *part);
    return first;
}

void HandlerCompiler::into(Register result, const Expression& expression)
{
    const Temporaries scope(*this);
    const Position at = expression.at;
    if (const std::optional<Value> constant = constantOf(expression))
        return emitConstant(at, {Opcode::Load, result}, *constant);
    switch (expression.kind) {
    case Expression::Kind::Name:
        return name(result, expression);
    case Expression::Kind::Negate:
    case Expression::Kind::Not:
        emit(at, {expression.kind == Expression::Kind::Not ? Opcode::Not : Opcode::Negate, result,
                  operand(*expression.parts[0])});
        return;
    case Expression::Kind::Binary:
        return binary(result, expression);
    case Expression::Kind::Join:
        return joined(result, expression);
    case Expression::Kind::List:
    case Expression::Kind::PropList:
        return list(result, expression);
    case Expression::Kind::Property:
        if (isStyleOfChunk(expression))
            return chunkStyle(result, expression, nullptr, [&] { property(result, expression); });
        return property(result, expression);
    case Expression::Kind::The:
    case Expression::Kind::Field:
        return load(locate(expression), result);
    case Expression::Kind::Index:
        return index(result, expression);
    case Expression::Kind::Chunk:
    case Expression::Kind::LastChunk:
        return chunk(result, at, operand(*expression.parts[0]), *chunkStep(expression));
    case Expression::Kind::ChunkCount:
        return chunkCount(result, at, operand(*expression.parts[0]), expression.unit);
    default:
        invocation(result, expression);
    }
}

void HandlerCompiler::name(Register result, const Expression& expression)
{
    const Position at = expression.at;
    const Variable found = variable(expression);
    if (found.kind == Variable::Kind::Local) {
        emit(at, {Opcode::Move, result, static_cast<Register>(found.index)});
    } else if (found.kind != Variable::Kind::Unknown) {
        emit(at, {found.kind == Variable::Kind::Own ? Opcode::GetOwn : Opcode::GetGlobal, result, 0, 0, found.index});
    } else if (equalFolded(expression.text, "me")) {
        emit(at, {Opcode::GetReceiver, result});
    } else if (intern(expression.text) == names::version) {
        // The one global that needs no declaration.
        emit(at, {Opcode::GetGlobal, result, 0, 0, m_context.vm.globalSlot(names::version)});
    } else if (const std::string& text = expression.text; isCastAddress(text)) {
        const int number = (text[0] - 'A') * 64 + (text[1] - '1') * 8 + (text[2] - '0');
        emitConstant(at, {Opcode::Load, result}, Value::integer(number));
    } else if (m_context.unknownNamesAreVoid) {
        emitConstant(at, {Opcode::Load, result}, {});
    } else {
        Suggestion suggestion(expression.text);
        for (const std::span<const Symbol> known :
             {std::span<const Symbol>(m_handler.locals), std::span<const Symbol>(m_handler.globals),
              std::span<const Symbol>(m_context.script.properties)}) {
            for (const Symbol symbol : known.first(std::min<std::size_t>(known.size(), 200)))
                suggestion.consider(m_context.vm.symbols().name(symbol));
        }
        std::string message = inQuotes(expression.text)
                              + " is never given a value, nor declared as a property or global."
                              + suggestion.sentence();
        if (m_context.vm.vocabulary().property(Type::System, intern(expression.text)))
            message += " Did you mean “the " + expression.text + "”?";
        if (equalFolded(expression.text, "mNew"))
            message = "not supported: mNew, with which Director 4 made XObjects and the objects of factories";
        m_context.warn(at, message);
        emitFailure(at, message);
    }
}

void HandlerCompiler::binary(Register result, const Expression& expression)
{
    const Position at = expression.at;
    const Operator op = expression.op;
    const Expression& left = *expression.parts[0];
    const Expression& right = *expression.parts[1];
    if (op >= Operator::Equal && op <= Operator::GreaterOrEqual) {
        constexpr Opcode opcodes[]
            = {Opcode::Equal, Opcode::Equal, Opcode::Less, Opcode::LessOrEqual, Opcode::Less, Opcode::LessOrEqual};
        Instruction comparison{opcodes[static_cast<int>(op) - static_cast<int>(Operator::Equal)], result, operand(left),
                               operand(right), op == Operator::Equal ? 1 : 0};
        if (op >= Operator::Greater)
            std::swap(comparison.b, comparison.c);
        emit(at, comparison);
        return;
    }
    if (const std::optional<Value> constant = constantOf(right);
        constant && arithmeticWithConstant(result, at, op, left, *constant))
        return;
    const std::optional<Value> swapped
        = op == Operator::Add || op == Operator::Multiply ? constantOf(left) : std::nullopt;
    if (swapped && arithmeticWithConstant(result, at, op, right, *swapped))
        return;
    constexpr Opcode opcodes[] = {Opcode::Add, Opcode::Subtract, Opcode::Multiply, Opcode::Divide, Opcode::Mod};
    emit(at, {op <= Operator::Mod ? opcodes[static_cast<int>(op)] : Opcode::Binary, result, operand(left),
              operand(right), static_cast<int>(op)});
}

/// Gives false, having emitted nothing, if no instruction holds such a constant.
bool HandlerCompiler::arithmeticWithConstant(Register result, Position at, Operator op, const Expression& left,
                                             Value right)
{
    if (!right.isNumber() || op > Operator::Mod || (op >= Operator::Divide && right.asNumber() <= 0)
        || (op == Operator::Mod && right.isFloat()))
        return false;
    const double number = op == Operator::Subtract ? -right.asNumber() : right.asNumber();
    if (right.isFloat()) {
        constexpr Opcode opcodes[] = {Opcode::AddFloat, Opcode::AddFloat, Opcode::MultiplyFloat, Opcode::DivideFloat};
        emitConstant(at, {opcodes[static_cast<int>(op)], result, operand(left)}, Value::real(number));
        return true;
    }
    if (number > std::numeric_limits<int>::max())
        return false;
    constexpr Opcode opcodes[]
        = {Opcode::AddInteger, Opcode::AddInteger, Opcode::MultiplyInteger, Opcode::DivideInteger, Opcode::ModInteger};
    emit(at, {opcodes[static_cast<int>(op)], result, operand(left), 0, static_cast<int>(number)});
    return true;
}

void HandlerCompiler::joined(Register result, const Expression& expression)
{
    const Register first = consecutive(Parts(expression.parts).first(1));
    for (Parts rest = Parts(expression.parts).subspan(1); !rest.empty();) {
        const Temporaries scope(*this);
        const Parts batch = rest.first(std::min(rest.size(), batchSize));
        rest = rest.subspan(batch.size());
        consecutive(batch);
        emit(expression.at,
             {Opcode::Join, rest.empty() ? result : first, first, static_cast<Register>(batch.size() + 1)});
    }
}

void HandlerCompiler::list(Register result, const Expression& expression)
{
    Parts rest = expression.parts;
    const Register growing = rest.size() > batchSize ? temporary() : result;
    Opcode opcode = expression.kind == Expression::Kind::List ? Opcode::NewList : Opcode::NewPropList;
    do {
        const Temporaries scope(*this);
        const Parts batch = rest.first(std::min(rest.size(), batchSize));
        rest = rest.subspan(batch.size());
        emit(expression.at, {opcode, growing, consecutive(batch), static_cast<Register>(batch.size())});
        opcode = Opcode::Extend;
    } while (!rest.empty());
    if (growing != result)
        emit(expression.at, {Opcode::Move, result, growing});
}

/// What a property, `the` or `field` phrase belongs to.
HandlerCompiler::Register HandlerCompiler::objectOf(const Expression& property)
{
    if (property.kind == Expression::Kind::The) {
        const Register system = temporary();
        emitConstant(property.at, {Opcode::Load, system}, Value::system());
        return system;
    }
    const Expression& object = property.kind == Expression::Kind::Field ? property : *property.parts[0];
    // `field "x"` is its text, but `the font of field "x"` is the member's.
    const Builtin* function = m_context.vm.vocabulary().builtin(Type::Void, intern(property.text));
    const bool wantsText = function && (function->parameters == "text" || function->parameters == "value");
    if (object.kind != Expression::Kind::Field || wantsText)
        return operand(object);
    const Register member = consecutive(object.parts);
    emitBuiltin(object.at, member, "member", member, object.parts.size());
    return member;
}

void HandlerCompiler::property(Register result, const Expression& expression)
{
    const Expression& object = *expression.parts[0];
    const auto read = [&](Register to, Register from, const Expression& property) {
        emit(property.at, {Opcode::GetField, to, from, 0, operandFor(property.text)});
    };
    std::optional<ChunkUnit> unit;
    if (object.kind == Expression::Kind::Property && equalFolded(expression.text, "count")) {
        const std::string name = foldCase(object.text);
        unit = chunkUnitNamed(name, name.ends_with('s'));
    }
    if (!unit)
        return read(result, objectOf(expression), expression);
    const Register text = operand(*object.parts[0]);
    chunkOrProperty(
        text, [&] { chunkCount(result, expression.at, text, *unit); },
        [&] {
            const Register list = temporary();
            read(list, text, object);
            read(result, list, expression);
        });
}

void HandlerCompiler::index(Register result, const Expression& expression)
{
    const auto read = [&](Register list, Register position) {
        if (expression.parts.size() > 2)
            emitFailure(expression.at, "A range needs chars, words, items or lines, as in s.char[1..3].");
        else
            emit(expression.at, {Opcode::GetIndex, result, list, position});
    };
    const std::optional<ChunkStep> step = chunkStep(expression);
    if (!step) {
        const Register list = operand(*expression.parts[0]);
        return read(list, operand(*expression.parts[1]));
    }
    const Register text = operand(*step->text);
    if (step->last)
        return chunk(result, expression.at, text, *step);
    const Register position = operand(*step->first);
    chunkOrProperty(
        text, [&] { emit(expression.at, {Opcode::GetChunk, result, text, position, static_cast<int>(step->unit)}); },
        [&] {
            const Register list = temporary();
            emit(expression.at, {Opcode::GetField, list, text, 0, operandFor(expression.parts[0]->text)});
            read(list, position);
        });
}

/// Only the running movie can tell whether `x.word` is about text or is a property of an object.
void HandlerCompiler::chunkOrProperty(Register object, const std::function<void()>& asChunk,
                                      const std::function<void()>& asProperty)
{
    const Position at = m_handler.positions.empty() ? Position{} : m_handler.positions.back();
    const Jumps isObject{emit(at, {Opcode::JumpUnlessText, 0, object})};
    asChunk();
    const Jumps done{emit(at, {Opcode::Jump})};
    land(isObject);
    asProperty();
    land(done);
}

void HandlerCompiler::chunk(Register result, Position at, Register text, const ChunkStep& step)
{
    if (!step.last) {
        const Register position = step.first ? operand(*step.first) : temporary();
        if (!step.first)
            emitConstant(at, {Opcode::Load, position}, Value::integer(lastChunk));
        emit(at, {Opcode::GetChunk, result, text, position, static_cast<int>(step.unit)});
        return;
    }
    const Register first = consecutive(std::array{step.first, step.last});
    emit(at, {Opcode::Move, temporary(), text});
    emitConstant(at, {Opcode::Load, temporary()}, Value::integer(static_cast<int>(step.unit)));
    emitBuiltin(at, result, "(chunkRange)", first, 4);
}

void HandlerCompiler::chunkCount(Register result, Position at, Register text, ChunkUnit unit)
{
    const Register first = temporary();
    emit(at, {Opcode::Move, first, text});
    emitConstant(at, {Opcode::Load, temporary()}, Value::integer(static_cast<int>(unit)));
    emitBuiltin(at, result, "(chunkCount)", first, 2);
}

} // namespace footlight::lingo
