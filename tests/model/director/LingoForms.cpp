#include "tests/model/director/LingoForms.h"

#include "model/base/Decimals.h"
#include "model/base/Unicode.h"

#include <map>
#include <span>

namespace footlight::tests {

namespace {

using lingo::Expression;
using lingo::Statement;

std::string formOfValue(const Expression* value);

std::string formOfName(const std::string& spelling)
{
    static const std::map<std::string, std::string> same{
        {"true", "1"},    {"false", "0"},     {"empty", "''"},
        {"space", "' '"}, {"return", "'\r'"}, {"quote", "'\"'"},
        {"tab", "'\t'"},  {"cast", "member"}, {"number of members", "number of castmembers"}};
    const std::string name = foldCase(spelling);
    return same.contains(name) ? same.at(name) : name;
}

/// Strings that follow one another count as one.
void addPieces(std::string& form, const Expression& value)
{
    if (value.kind == Expression::Kind::Join) {
        for (const Expression* part : value.parts)
            addPieces(form, *part);
        return;
    }
    const std::string piece = formOfValue(&value);
    if (form.ends_with('\'') && piece.starts_with('\''))
        form.replace(form.size() - 1, 1, piece, 1);
    else
        form += (form.empty() ? "" : " & ") + piece;
}

std::string formOfValue(const Expression* value)
{
    using enum Expression::Kind;
    if (!value)
        return {};
    std::string form = formOfName(value->text);
    std::span<const Expression* const> parts = value->parts;
    switch (value->kind) {
    case Void: // Only `go to movie` has one, for the first frame.
        return "1";
    case Integer:
    case Float:
        return shortestDecimal(value->number) + (value->kind == Float ? "f" : "");
    case String:
        return '\'' + value->text + '\'';
    case Symbol:
        return '#' + foldCase(value->text);
    case Name:
        return form;
    case Join:
        addPieces(form, *value);
        return form;
    case Call:
    case Builtin:
        if (parts.empty() && (form == "void" || form == "pi"))
            return form;
        break;
    case Index:
        form = ".getat";
        break;
    case Method:
        form.insert(0, ".");
        break;
    default:
        form += '/' + std::to_string(static_cast<int>(value->kind)) + '/' + std::to_string(static_cast<int>(value->op))
                + '/' + std::to_string(static_cast<int>(value->unit));
    }
    form += '(';
    for (const Expression* part : parts)
        form += formOfValue(part) + ',';
    return form + ')';
}

std::string formOfBlock(std::span<const Statement> block, bool endsLoop);

/// `rest` is what follows it in a loop's body, which `next repeat` skips just as an `else` would.
std::string formOfArms(std::span<const lingo::Arm> arms, std::span<const Statement> rest, bool endsLoop)
{
    if (arms.empty() || arms.front().tests.empty())
        return formOfBlock(arms.empty() ? rest : arms.front().body, endsLoop);
    return "if " + formOfValue(arms.front().tests.front()) + " {" + formOfBlock(arms.front().body, endsLoop) + "} {"
           + formOfArms(arms.subspan(1), rest, endsLoop) + "}\n";
}

std::string formOfBlock(std::span<const Statement> block, bool endsLoop)
{
    using enum Statement::Kind;
    std::string form;
    for (const Statement& each : block) {
        const std::span<const Statement> rest(&each + 1, block.data() + block.size());
        if (each.kind == NextRepeat && endsLoop && rest.empty())
            break;
        if (each.kind == If) {
            const lingo::Block& first = each.arms.front().body;
            if (endsLoop && each.arms.size() == 1 && !first.empty() && first.back().kind == NextRepeat)
                return form + formOfArms(each.arms, rest, true);
            form += formOfArms(each.arms, {}, endsLoop && rest.empty());
            continue;
        }
        const bool setsItem = each.kind == Evaluate && each.value->kind == Expression::Kind::Method
                              && equalFolded(each.value->text, "setAt") && each.value->parts.size() == 3;
        const auto part = [&](std::size_t index) { return formOfValue(each.value->parts[index]); };
        form += setsItem ? "1 .getat(" + part(0) + ',' + part(1) + ",) " + part(2) + ' '
                         : std::to_string(static_cast<int>(each.kind)) + ' ' + formOfValue(each.target) + ' '
                               + formOfValue(each.value) + ' ' + formOfValue(each.limit);
        for (const lingo::Arm& arm : each.arms) {
            const std::string body = formOfBlock(arm.body, false);
            for (const Expression* label : arm.tests)
                form += formOfValue(label) + ':';
            form += arm.tests.empty() && body.empty() ? "" : '{' + body + '}';
        }
        form += '{' + formOfBlock(each.body, each.kind != Tell) + "}\n";
    }
    return form;
}

} // namespace

std::string formOf(const lingo::HandlerTree& handler)
{
    std::string form = foldCase(handler.name);
    for (const std::string& parameter : handler.parameters)
        form += ' ' + foldCase(parameter);
    return form + '\n' + formOfBlock(handler.body, false);
}

} // namespace footlight::tests
