#include "model/lingo/compiler/ExpressionCompiler.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/compiler/CallCompiler.h"
#include "model/lingo/compiler/OldCalls.h"
#include "model/lingo/compiler/PlaceCompiler.h"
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

std::optional<Value> ExpressionCompiler::constantOf(const Expression& expression) const
{
    switch (expression.kind) {
    case Expression::Kind::Void:
        return Value();
    case Expression::Kind::Integer:
        return Value::integer(static_cast<int>(expression.number));
    case Expression::Kind::Float:
        return Value::real(expression.number);
    case Expression::Kind::String:
        return m_code.context()
            .strings.try_emplace(expression.text, m_code.context().vm.string(expression.text))
            .first->second;
    case Expression::Kind::Symbol:
        return Value::symbol(m_code.context().vm.symbols().internLiteral(expression.text));
    case Expression::Kind::Name:
        return m_code.variable(expression).kind == Variable::Kind::Unknown
                   ? namedConstant(m_code.context().vm, expression.text)
                   : std::nullopt;
    default:
        return std::nullopt;
    }
}

/// A register that holds the value: a local's own, or a new temporary.
Register ExpressionCompiler::operand(const Expression& expression)
{
    if (const std::optional<Register> local = m_code.localRegister(expression))
        return *local;
    const Register result = m_code.temporary();
    into(result, expression);
    return result;
}

/// Puts the values in new temporaries, and gives the first.
Register ExpressionCompiler::consecutive(Parts parts)
{
    const Register first = m_code.nextRegister();
    for (const Expression* part : parts)
        into(m_code.temporary(), *part);
    return first;
}

void ExpressionCompiler::into(Register result, const Expression& expression)
{
    const Temporaries scope(m_code);
    const Position at = expression.at;
    if (const std::optional<Value> constant = constantOf(expression))
        return m_code.emitConstant(at, {Opcode::Load, result}, *constant);
    switch (expression.kind) {
    case Expression::Kind::Name:
        return name(result, expression);
    case Expression::Kind::Negate:
    case Expression::Kind::Not:
        m_code.emit(at, {expression.kind == Expression::Kind::Not ? Opcode::Not : Opcode::Negate, result,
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
        if (PlaceCompiler::isStyleOfChunk(expression))
            return PlaceCompiler(m_code).chunkStyle(result, expression, nullptr, [&] { property(result, expression); });
        return property(result, expression);
    case Expression::Kind::The:
    case Expression::Kind::Field:
        return PlaceCompiler(m_code).load(PlaceCompiler(m_code).locate(expression), result);
    case Expression::Kind::Index:
        return index(result, expression);
    case Expression::Kind::Chunk:
    case Expression::Kind::LastChunk:
        return chunk(result, at, operand(*expression.parts[0]), *PlaceCompiler::chunkStep(expression));
    case Expression::Kind::ChunkCount:
        return chunkCount(result, at, operand(*expression.parts[0]), expression.unit);
    default:
        if (!compileOldCall(m_code, result, expression))
            CallCompiler(m_code).invocation(result, expression);
    }
}

void ExpressionCompiler::name(Register result, const Expression& expression)
{
    const Position at = expression.at;
    const Variable found = m_code.variable(expression);
    if (found.kind == Variable::Kind::Local) {
        m_code.emit(at, {Opcode::Move, result, static_cast<Register>(found.index)});
    } else if (found.kind != Variable::Kind::Unknown) {
        m_code.emit(
            at, {found.kind == Variable::Kind::Own ? Opcode::GetOwn : Opcode::GetGlobal, result, 0, 0, found.index});
    } else if (equalFolded(expression.text, "me")) {
        m_code.emit(at, {Opcode::GetReceiver, result});
    } else if (m_code.intern(expression.text) == names::version) {
        // The one global that needs no declaration.
        m_code.emit(at, {Opcode::GetGlobal, result, 0, 0, m_code.context().vm.globalSlot(names::version)});
    } else if (const std::string& text = expression.text; isCastAddress(text)) {
        const int number = (text[0] - 'A') * 64 + (text[1] - '1') * 8 + (text[2] - '0');
        m_code.emitConstant(at, {Opcode::Load, result}, Value::integer(number));
    } else if (m_code.context().unknownNamesAreVoid) {
        m_code.emitConstant(at, {Opcode::Load, result}, {});
    } else {
        Suggestion suggestion(expression.text);
        for (const std::span<const Symbol> known :
             {std::span<const Symbol>(m_code.handler().locals), std::span<const Symbol>(m_code.handler().globals),
              std::span<const Symbol>(m_code.context().script.properties)}) {
            for (const Symbol symbol : known.first(std::min<std::size_t>(known.size(), 200)))
                suggestion.consider(m_code.context().vm.symbols().name(symbol));
        }
        std::string message = translated("%1 is never given a value, nor declared as a property or global.%2",
                                         inQuotes(expression.text), suggestion.sentence());
        if (m_code.context().vm.vocabulary().property(Type::System, m_code.intern(expression.text)))
            message += translated(" Did you mean “the %1”?", expression.text);
        m_code.context().warn(at, message);
        m_code.emitFailure(at, message);
    }
}

void ExpressionCompiler::binary(Register result, const Expression& expression)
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
        m_code.emit(at, comparison);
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
    m_code.emit(at, {op <= Operator::Mod ? opcodes[static_cast<int>(op)] : Opcode::Binary, result, operand(left),
                     operand(right), op <= Operator::Mod ? 0 : static_cast<int>(op)});
}

/// Gives false, having emitted nothing, if no instruction holds such a constant.
bool ExpressionCompiler::arithmeticWithConstant(Register result, Position at, Operator op, const Expression& left,
                                                Value right)
{
    if (!right.isNumber() || op > Operator::Mod || (op >= Operator::Divide && right.asNumber() <= 0)
        || (op == Operator::Mod && right.isFloat()))
        return false;
    const double number = op == Operator::Subtract ? -right.asNumber() : right.asNumber();
    if (right.isFloat()) {
        constexpr Opcode opcodes[] = {Opcode::AddFloat, Opcode::AddFloat, Opcode::MultiplyFloat, Opcode::DivideFloat};
        m_code.emitConstant(at, {opcodes[static_cast<int>(op)], result, operand(left)}, Value::real(number));
        return true;
    }
    if (number > std::numeric_limits<int>::max())
        return false;
    constexpr Opcode opcodes[]
        = {Opcode::AddInteger, Opcode::AddInteger, Opcode::MultiplyInteger, Opcode::DivideInteger, Opcode::ModInteger};
    Instruction instruction{opcodes[static_cast<int>(op)], result, operand(left), 0, static_cast<int>(number)};
    if (op == Operator::Divide || op == Operator::Mod)
        instruction.prepareDivision();
    m_code.emit(at, instruction);
    return true;
}

void ExpressionCompiler::joined(Register result, const Expression& expression)
{
    const Register first = consecutive(Parts(expression.parts).first(1));
    for (Parts rest = Parts(expression.parts).subspan(1); !rest.empty();) {
        const Temporaries scope(m_code);
        const Parts batch = rest.first(std::min(rest.size(), batchSize));
        rest = rest.subspan(batch.size());
        consecutive(batch);
        m_code.emit(expression.at,
                    {Opcode::Join, rest.empty() ? result : first, first, static_cast<Register>(batch.size() + 1)});
    }
}

void ExpressionCompiler::list(Register result, const Expression& expression)
{
    Parts rest = expression.parts;
    const Register growing = rest.size() > batchSize ? m_code.temporary() : result;
    Opcode opcode = expression.kind == Expression::Kind::List ? Opcode::NewList : Opcode::NewPropList;
    do {
        const Temporaries scope(m_code);
        const Parts batch = rest.first(std::min(rest.size(), batchSize));
        rest = rest.subspan(batch.size());
        m_code.emit(expression.at, {opcode, growing, consecutive(batch), static_cast<Register>(batch.size())});
        opcode = Opcode::Extend;
    } while (!rest.empty());
    if (growing != result)
        m_code.emit(expression.at, {Opcode::Move, result, growing});
}

/// What a property, `the` or `field` phrase belongs to.
Register ExpressionCompiler::objectOf(const Expression& property)
{
    if (property.kind == Expression::Kind::The) {
        const Register system = m_code.temporary();
        m_code.emitConstant(property.at, {Opcode::Load, system}, Value::system());
        return system;
    }
    const Expression& object = property.kind == Expression::Kind::Field ? property : *property.parts[0];
    // `field "x"` is its text, but `the font of field "x"` is the member's.
    const Builtin* function = m_code.context().vm.vocabulary().builtin(Type::Void, m_code.intern(property.text));
    const bool wantsText = function && (function->parameters == "text" || function->parameters == "value");
    if (object.kind != Expression::Kind::Field || wantsText)
        return operand(object);
    const Register member = consecutive(object.parts);
    m_code.emitBuiltin(object.at, member, "member", member, object.parts.size());
    return member;
}

void ExpressionCompiler::property(Register result, const Expression& expression)
{
    const Expression& object = *expression.parts[0];
    const auto read = [&](Register to, Register from, const Expression& property) {
        m_code.emit(property.at, {Opcode::GetField, to, from, 0, m_code.operandFor(property.text)});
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
            const Register list = m_code.temporary();
            read(list, text, object);
            read(result, list, expression);
        });
}

void ExpressionCompiler::index(Register result, const Expression& expression)
{
    const auto read = [&](Register list, Register position) {
        if (expression.parts.size() > 2)
            m_code.emitFailure(expression.at,
                               translated("A range needs chars, words, items or lines, as in s.char[1..3]."));
        else
            m_code.emit(expression.at, {Opcode::GetIndex, result, list, position});
    };
    const std::optional<ChunkStep> step = PlaceCompiler::chunkStep(expression);
    if (!step) {
        const Register list = operand(*expression.parts[0]);
        return read(list, operand(*expression.parts[1]));
    }
    const Register text = operand(*step->text);
    if (step->last)
        return chunk(result, expression.at, text, *step);
    const Register position = operand(*step->first);
    chunkOrProperty(
        text,
        [&] { m_code.emit(expression.at, {Opcode::GetChunk, result, text, position, static_cast<int>(step->unit)}); },
        [&] {
            const Register list = m_code.temporary();
            m_code.emit(expression.at, {Opcode::GetField, list, text, 0, m_code.operandFor(expression.parts[0]->text)});
            read(list, position);
        });
}

/// Only the running movie can tell whether `x.word` is about text or is a property of an object.
void ExpressionCompiler::chunkOrProperty(Register object, const std::function<void()>& asChunk,
                                         const std::function<void()>& asProperty)
{
    const Position at = m_code.handler().positions.empty() ? Position{} : m_code.handler().positions.back();
    const Jumps isObject{m_code.emit(at, {Opcode::JumpUnlessText, 0, object})};
    asChunk();
    const Jumps done{m_code.emit(at, {Opcode::Jump})};
    m_code.land(isObject);
    asProperty();
    m_code.land(done);
}

void ExpressionCompiler::chunk(Register result, Position at, Register text, const ChunkStep& step)
{
    if (!step.last) {
        const Register position = step.first ? operand(*step.first) : m_code.temporary();
        if (!step.first)
            m_code.emitConstant(at, {Opcode::Load, position}, Value::integer(lastChunk));
        m_code.emit(at, {Opcode::GetChunk, result, text, position, static_cast<int>(step.unit)});
        return;
    }
    const Register first = consecutive(std::array{step.first, step.last});
    m_code.emit(at, {Opcode::Move, m_code.temporary(), text});
    m_code.emitConstant(at, {Opcode::Load, m_code.temporary()}, Value::integer(static_cast<int>(step.unit)));
    m_code.emitBuiltin(at, result, "(chunkRange)", first, 4);
}

void ExpressionCompiler::chunkCount(Register result, Position at, Register text, ChunkUnit unit)
{
    const Register first = m_code.temporary();
    m_code.emit(at, {Opcode::Move, first, text});
    m_code.emitConstant(at, {Opcode::Load, m_code.temporary()}, Value::integer(static_cast<int>(unit)));
    m_code.emitBuiltin(at, result, "(chunkCount)", first, 2);
}

} // namespace footlight::lingo
