#include "model/director/StatementReader.h"

#include "model/base/Decimals.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/CallWords.h"
#include "model/director/NumberedProperties.h"

#include <array>
#include <bit>
#include <charconv>

namespace footlight::director {

namespace {

struct OperatorWords {
    Op op;
    const char* sign;
    Binding binding;
};

constexpr OperatorWords operatorWords[] = {
    {Op::Multiply, "*", Binding::Product},
    {Op::Divide, "/", Binding::Product},
    {Op::Mod, "mod", Binding::Product},
    {Op::Add, "+", Binding::Sum},
    {Op::Subtract, "-", Binding::Sum},
    {Op::Join, "&", Binding::Joining},
    {Op::JoinWithSpace, "&&", Binding::Joining},
    {Op::Less, "<", Binding::Comparison},
    {Op::LessOrEqual, "<=", Binding::Comparison},
    {Op::NotEqual, "<>", Binding::Comparison},
    {Op::Equal, "=", Binding::Comparison},
    {Op::Greater, ">", Binding::Comparison},
    {Op::GreaterOrEqual, ">=", Binding::Comparison},
    {Op::Contains, "contains", Binding::Comparison},
    {Op::Starts, "starts", Binding::Comparison},
    {Op::And, "and", Binding::And},
    {Op::Or, "or", Binding::Or},
};

/// What was typed is the shortest decimal that gives these bits.
Term singleFloatTerm(std::int64_t bits)
{
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), std::bit_cast<float>(static_cast<std::uint32_t>(bits))).ptr;
    return floatTerm(parseDecimal({digits.begin(), end}).value_or(0));
}

} // namespace

StatementReader::StatementReader(const CompiledScript& script, const CompiledHandler& handler)
    : m_script(script)
    , m_handler(handler)
    , m_lettersLeft((handler.code.size() + 64) << 16)
{
}

void StatementReader::fail(const std::string& cause) const
{
    m_handler.code.fail(cause);
}

void StatementReader::push(Term term)
{
    if (term.text.size() > m_lettersLeft)
        fail(translated("it would be too long to read"));
    m_lettersLeft -= term.text.size();
    m_stack.push_back(std::move(term));
}

const Term& StatementReader::top() const
{
    if (m_stack.empty())
        fail(translated("an instruction lacks a value"));
    return m_stack.back();
}

Term StatementReader::pop()
{
    top();
    Term term = std::move(m_stack.back());
    m_stack.pop_back();
    return term;
}

std::vector<Term> StatementReader::popSome(std::int64_t count)
{
    std::vector<Term> terms;
    for (; count > 0; --count) {
        terms.push_back(pop());
        // Arguments never hold arguments.
        terms.back().arguments.clear();
    }
    std::ranges::reverse(terms);
    return terms;
}

const std::string& StatementReader::name(std::int64_t id) const
{
    if (id < 0 || id >= std::ssize(*m_script.names))
        fail(translated("an instruction has no name"));
    return (*m_script.names)[id];
}

std::string StatementReader::variable(const Instruction& instruction)
{
    const Op op = instruction.getsVariable() ? instruction.op : static_cast<Op>(static_cast<int>(instruction.op) - 6);
    if (op == Op::GetParameter || op == Op::GetLocal) {
        const std::vector<std::string>& names = op == Op::GetParameter ? m_handler.parameters : m_handler.locals;
        const std::size_t number = static_cast<std::size_t>(instruction.operand) / m_script.step;
        if (number >= names.size())
            fail(translated("an instruction has no variable"));
        return names[number].empty() ? "me" : legalName(names[number]);
    }
    return *(op == Op::GetProperty ? m_properties : m_globals).insert(legalName(name(instruction.operand))).first;
}

Term StatementReader::constant(std::int64_t operand) const
{
    const std::size_t number = static_cast<std::size_t>(operand) / m_script.step;
    if (number >= m_script.constants.size())
        fail(translated("an instruction has no constant"));
    const CompiledScript::Constant& value = m_script.constants[number];
    if (const auto* text = std::get_if<std::string>(&value)) {
        m_script.container->spend(text->size());
        return stringTerm(*text);
    }
    return std::holds_alternative<int>(value) ? integerTerm(std::get<int>(value)) : floatTerm(std::get<double>(value));
}

Term StatementReader::popList(bool hasKeys)
{
    const std::vector<Term> items = pop().arguments;
    if (!hasKeys)
        return {'[' + listed(items) + ']'};
    std::string text;
    for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
        // A bare name before a colon would be taken for a symbol.
        const Term& key = items[index];
        const bool isBare = !key.integer && key.text == legalName(key.text);
        text.append(index > 0 ? ", " : "")
            .append(isBare ? '(' + key.text + ')' : key.text)
            .append(": ")
            .append(items[index + 1].text);
    }
    return {'[' + (text.empty() ? ":" : text) + ']'};
}

Term StatementReader::popMember(std::string_view noun)
{
    const Term cast = m_script.version > 4 ? pop() : integerTerm(0);
    return reference(noun, pop(), &cast);
}

Term StatementReader::popChunkOf(Term text)
{
    const std::vector<Term> range = popSome(8);
    return chunkOf(std::move(text), std::span<const Term, 8>(range));
}

Term StatementReader::popTarget(const Instruction& instruction)
{
    enum Kind { Loose = 1, Global, Property, Parameter, Local, Field };
    const std::int64_t kind = instruction.operand % 16;
    if (kind == Field)
        return popMember("field");
    const Term which = pop();
    if (kind == Global || kind == Property)
        (kind == Global ? m_globals : m_properties).insert(which.symbol);
    if (kind != Parameter && kind != Local)
        return {which.symbol.empty() ? which.text : which.symbol};
    // Later instructions do not multiply the number.
    const auto step = static_cast<std::int64_t>(m_script.step);
    const std::int64_t number = which.integer.value_or(-1);
    const bool isPlain = instruction.op == Op::Changeable || number % step != 0;
    return {variable({kind == Parameter ? Op::GetParameter : Op::GetLocal, isPlain ? number * step : number})};
}

Term StatementReader::popPropertyOf(std::int64_t nameId)
{
    const std::string property = legalName(name(nameId));
    if (m_script.version >= firstDottedVersion)
        return {pop().as(Binding::Whole) + '.' + property};
    return phrase("the " + property + " of " + pop().as(Binding::Phrase));
}

Term StatementReader::popNumbered(std::int64_t groupNumber, const Term& id)
{
    const auto group = static_cast<PropertyGroup>(std::min<std::int64_t>(groupNumber, UINT8_MAX));
    const std::string property(numberedProperty(group, id.integer.value_or(-1)));
    if (property.empty())
        fail(translated("property %1 of kind %2 is unknown", id.text, groupNumber));
    const auto of = [&](const Term& owner) { return phrase("the " + property + " of " + owner.as(Binding::Phrase)); };
    const char* member = m_script.version > 4 ? "member" : "cast";
    switch (group) {
    case PropertyGroup::System:
        return property.starts_with("last") ? of(pop()) : phrase("the " + property);
    case PropertyGroup::ChunkCount:
        return phrase("the " + property + " in " + pop().as(Binding::Phrase));
    case PropertyGroup::Menu:
        return of(reference("menu", pop()));
    case PropertyGroup::MenuItem: {
        const Term menu = reference("menu", pop());
        return of(phrase(reference("menuItem", pop()).text + " of " + menu.text));
    }
    case PropertyGroup::Sound:
    case PropertyGroup::Sprite:
        return of(reference(group == PropertyGroup::Sound ? "sound" : "sprite", pop()));
    case PropertyGroup::Setting:
    case PropertyGroup::Count: {
        const Term cast
            = group == PropertyGroup::Count && id.integer == 2 && m_script.version > 4 ? pop() : integerTerm(0);
        return cast.integer == 0 ? phrase("the " + property) : of(reference("castLib", cast));
    }
    case PropertyGroup::Field:
        return of(popMember("field"));
    case PropertyGroup::FieldChunk:
    case PropertyGroup::MemberChunk:
    case PropertyGroup::ScriptChunk:
        return of(popChunkOf(popMember(group == PropertyGroup::FieldChunk ? "field" : member)));
    default:
        return of(popMember(member));
    }
}

bool StatementReader::followOperator(Op op)
{
    const auto* found = std::ranges::find(operatorWords, op, &OperatorWords::op);
    if (found == std::end(operatorWords) && op != Op::Swap && op != Op::Intersects && op != Op::Within)
        return false;
    Term right = pop();
    Term left = pop();
    if (op == Op::Swap)
        push(std::move(right));
    else if (found == std::end(operatorWords))
        left = {reference("sprite", left).text + (op == Op::Within ? " within " : " intersects ")
                    + right.as(Binding::Number),
                Binding::Sign};
    else
        left = binaryTerm(std::move(left), found->sign, found->binding, right);
    push(std::move(left));
    return true;
}

std::optional<Term> StatementReader::valueOf(const Instruction& instruction)
{
    const auto [op, operand] = instruction;
    if (instruction.getsVariable())
        return Term{variable(instruction)};
    switch (op) {
    case Op::Integer:
        return integerTerm(static_cast<int>(operand));
    case Op::Float:
        return singleFloatTerm(operand);
    case Op::Constant:
        return constant(operand);
    case Op::Symbol:
        return symbolTerm(name(operand));
    case Op::Variable:
    case Op::TopLevel:
        return Term{.text = legalName(name(operand)), .symbol = op == Op::Variable ? legalName(name(operand)) : ""};
    case Op::Negate:
    case Op::Not:
        return Term{(op == Op::Not ? "not " : "-") + pop().as(Binding::Phrase), Binding::Sign};
    case Op::Arguments:
    case Op::StatementArguments:
        return Term{.arguments = popSome(operand), .isForStatement = op == Op::StatementArguments};
    case Op::List:
    case Op::PropList:
        return popList(op == Op::PropList);
    case Op::Chunk:
        return popChunkOf(pop());
    case Op::Field:
        return popMember("field");
    case Op::Changeable:
        return popTarget(instruction);
    case Op::CallThe:
        pop();
        [[fallthrough]];
    case Op::GetThe:
        return phrase("the " + legalName(name(operand)));
    case Op::GetOf:
    case Op::GetOfInChain:
        return popPropertyOf(operand);
    case Op::GetNumbered:
        return popNumbered(operand, pop());
    case Op::New:
        return phrase("new " + legalName(name(operand)) + '(' + listed(pop().arguments) + ')');
    default:
        return std::nullopt;
    }
}

std::optional<std::string> StatementReader::callOf(const Instruction& instruction)
{
    std::string called;
    if (instruction.op == Op::CallOld)
        called = popTarget(instruction).text;
    else if (instruction.op == Op::CallOwn && instruction.operand < std::ssize(m_script.handlers))
        called = legalName(m_script.handlers[instruction.operand].name);
    else
        called = legalName(name(instruction.op == Op::CallOwn ? -1 : instruction.operand));
    Term given = pop();
    // Not knowing a handler from an object, old versions took a first word for the name of a method.
    if (instruction.op == Op::CallOld && !given.arguments.empty() && !given.arguments.front().symbol.empty())
        given.arguments.front() = {given.arguments.front().symbol};
    const bool isMethod = instruction.op == Op::CallMethod && !given.arguments.empty();
    // These are compiled as if they gave a value, which is never used.
    given.isForStatement
        = given.isForStatement || (isMethod && (equalFolded(called, "hilite") || equalFolded(called, "setProp")));
    Term call = isMethod ? methodWords(called, given) : callWords(called, given, m_script.version);
    push(std::move(call));
    return given.isForStatement ? std::optional(pop().text) : std::nullopt;
}

std::string StatementReader::changeOf(const Instruction& instruction)
{
    const auto [op, operand] = instruction;
    if (instruction.setsVariable() || op == Op::SetThe)
        return assignmentWords(op == Op::SetThe ? "the " + legalName(name(operand)) : variable(instruction), pop(),
                               m_script.version);
    if (op == Op::SetOf || op == Op::SetNumbered) {
        const Term id = op == Op::SetNumbered ? pop() : Term();
        const Term value = pop();
        return assignmentWords((op == Op::SetOf ? popPropertyOf(operand) : popNumbered(operand, id)).text, value,
                               m_script.version);
    }
    if (op == Op::Hilite)
        return "hilite " + popChunkOf(popMember("field")).text;
    if (op == Op::DeleteChunk)
        return "delete " + popChunkOf(popTarget(instruction)).text;
    if (op != Op::Put && op != Op::PutChunk)
        fail(translated("instruction %1 is unknown, or out of place", static_cast<int>(op)));
    const Term place = op == Op::Put ? popTarget(instruction) : popChunkOf(popTarget(instruction));
    return "put " + pop().text
           + (operand / 16 == 2   ? " after "
              : operand / 16 == 3 ? " before "
                                  : " into ")
           + place.text;
}

std::optional<std::string> StatementReader::follow(const Instruction& instruction)
{
    const Op op = instruction.op;
    if (followOperator(op))
        return std::nullopt;
    if (op == Op::CallOwn || op == Op::Call || op == Op::CallOld || op == Op::CallTold || op == Op::CallMethod)
        return callOf(instruction);
    std::optional<Term> value = valueOf(instruction);
    if (!value)
        return changeOf(instruction);
    push(*std::move(value));
    return std::nullopt;
}

} // namespace footlight::director
