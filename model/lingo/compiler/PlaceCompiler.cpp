#include "model/lingo/compiler/PlaceCompiler.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::lingo {

void PlaceCompiler::assign(const Expression& target, const Expression& value)
{
    const Temporaries scope(m_code);
    if (const std::optional<Register> local = m_code.localRegister(target))
        return m_values.into(*local, value);
    const auto plainly = [&] {
        const Place place = locate(target);
        store(place, m_values.operand(value));
    };
    if (isStyleOfChunk(target))
        chunkStyle(m_code.temporary(), target, &value, plainly);
    else
        plainly();
}

void PlaceCompiler::storeVariable(const Expression& name, Register value)
{
    const Variable found = m_code.variable(name);
    if (found.kind == Variable::Kind::Own || found.kind == Variable::Kind::Global)
        m_code.emit(name.at,
                    {found.kind == Variable::Kind::Own ? Opcode::SetOwn : Opcode::SetGlobal, 0, value, 0, found.index});
    else if (found.kind == Variable::Kind::Local && found.index != value)
        m_code.emit(name.at, {Opcode::Move, static_cast<Register>(found.index), value});
}

Place PlaceCompiler::locate(const Expression& target)
{
    Place place{&target};
    if (target.kind == Expression::Kind::The || target.kind == Expression::Kind::Field) {
        place.object = m_values.objectOf(target);
    } else if (target.kind == Expression::Kind::Property || target.kind == Expression::Kind::Index) {
        const Expression& object = *target.parts[0];
        // In `sprite(1).loc.locH = 5` the point is a copy, which has to be given back.
        if (object.kind == Expression::Kind::Property && !chunkStep(target) && !equalFolded(object.text, "count")) {
            place.owner = &object;
            place.ownerObject = m_values.objectOf(object);
            place.object = m_code.temporary();
            m_code.emit(object.at,
                        {Opcode::GetField, place.object, place.ownerObject, 0, m_code.operandFor(object.text)});
        } else {
            place.object
                = target.kind == Expression::Kind::Property ? m_values.objectOf(target) : m_values.operand(object);
        }
        if (target.kind == Expression::Kind::Index)
            place.key = m_values.operand(*target.parts[1]);
    }
    return place;
}

void PlaceCompiler::load(const Place& place, Register result)
{
    const Expression& node = *place.node;
    if (node.kind == Expression::Kind::Index)
        m_code.emit(node.at, {Opcode::GetIndex, result, place.object, place.key});
    else if (node.kind == Expression::Kind::Field)
        m_code.emit(node.at, {Opcode::GetField, result, place.object, 0, m_code.operandFor("text")});
    else if (node.kind == Expression::Kind::The || node.kind == Expression::Kind::Property)
        m_code.emit(node.at, {Opcode::GetField, result, place.object, 0, m_code.operandFor(node.text)});
    else
        m_values.into(result, node);
}

/// Stores nothing if the place is a mere value, as `member(1)` is in `member(1).line[2] = "x"`.
void PlaceCompiler::store(const Place& place, Register value)
{
    const Expression& node = *place.node;
    if (node.kind == Expression::Kind::Name)
        storeVariable(node, value);
    else if (node.kind == Expression::Kind::Index && node.parts.size() > 2)
        m_code.emitFailure(node.at, translated("Only a range of chars, words, items or lines can be set."));
    else if (node.kind == Expression::Kind::Index)
        m_code.emit(node.at, {Opcode::SetIndex, place.object, place.key, value});
    else if (node.kind == Expression::Kind::Field)
        m_code.emit(node.at, {Opcode::SetField, place.object, value, 0, m_code.operandFor("text")});
    else if (node.kind == Expression::Kind::The || node.kind == Expression::Kind::Property)
        m_code.emit(node.at, {Opcode::SetField, place.object, value, 0, m_code.operandFor(node.text)});
    if (place.owner)
        m_code.emit(node.at,
                    {Opcode::WriteBack, place.ownerObject, place.object, 0, m_code.operandFor(place.owner->text)});
}

std::optional<ChunkStep> PlaceCompiler::chunkStep(const Expression& expression)
{
    const auto& parts = expression.parts;
    const Expression* last = parts.size() > 2 ? parts[2] : nullptr;
    if (expression.kind == Expression::Kind::Chunk)
        return ChunkStep{expression.unit, parts[0], parts[1], last};
    if (expression.kind == Expression::Kind::LastChunk)
        return ChunkStep{expression.unit, parts[0]};
    if (expression.kind == Expression::Kind::Index && parts[0]->kind == Expression::Kind::Property) {
        if (const std::optional<ChunkUnit> unit = chunkUnitNamed(foldCase(parts[0]->text), false))
            return ChunkStep{*unit, parts[0]->parts[0], parts[1], last};
    }
    return std::nullopt;
}

/// What the target's chunks are part of. `path` gets them from the outermost inward.
const Expression& PlaceCompiler::chunkRoot(const Expression& target, std::vector<ChunkStep>& path)
{
    const Expression* root = &target;
    while (const std::optional<ChunkStep> step = chunkStep(*root)) {
        path.insert(path.begin(), *step);
        root = step->text;
    }
    return *root;
}

void PlaceCompiler::editText(const Statement& statement, ChunkEdit edit)
{
    std::vector<ChunkStep> path;
    const Place place = locate(chunkRoot(*statement.target, path));
    const Register insertion = m_code.temporary();
    if (statement.value)
        m_values.into(insertion, *statement.value);
    else
        m_code.emitConstant(statement.at, {Opcode::Load, insertion}, {});
    const Register text = m_code.temporary();
    load(place, text);
    const Expression& target = *statement.target;
    if (edit != ChunkEdit::Into || target.kind != Expression::Kind::Index || path.size() > 1 || path[0].last)
        return editChunks(place, text, path, edit, insertion);
    // `me.item[2] = x` may be about a list that is a property named "item".
    m_values.chunkOrProperty(
        text, [&] { editChunks(place, text, path, edit, insertion); },
        [&] {
            m_code.emit(target.at, {Opcode::GetField, text, text, 0, m_code.operandFor(target.parts[0]->text)});
            m_code.emit(target.at, {Opcode::SetIndex, text, m_values.operand(*target.parts[1]), insertion});
        });
}

/// `insertion` and `text` are the two topmost registers.
void PlaceCompiler::editChunks(const Place& place, Register text, std::span<const ChunkStep> path, ChunkEdit edit,
                               Register insertion)
{
    const Temporaries scope(m_code);
    const Position at = place.node->at;
    m_code.emitConstant(at, {Opcode::Load, m_code.temporary()}, Value::integer(static_cast<int>(edit)));
    pushPath(at, path);
    m_code.emitBuiltin(at, text, "(editText)", insertion, m_code.nextRegister() - insertion);
    store(place, text);
}

bool PlaceCompiler::isStyleOfChunk(const Expression& expression)
{
    constexpr std::string_view styles[] = {
        "color",         "foreColor",   "font",           "textFont",    "fontSize",       "textSize",    "fontStyle",
        "textStyle",     "alignment",   "fixedLineSpace", "hyperlink",   "hyperlinkRange", "hyperlinks",  "listStyle",
        "tabs",          "tabCount",    "range",          "lineHeight",  "textHeight",     "charSpacing", "topSpacing",
        "bottomSpacing", "firstIndent", "leftIndent",     "rightIndent", "hyperlinkState"};
    return expression.kind == Expression::Kind::Property && chunkStep(*expression.parts[0])
           && std::ranges::any_of(styles, [&](std::string_view name) { return equalFolded(name, expression.text); });
}

void PlaceCompiler::chunkStyle(Register result, const Expression& style, const Expression* value,
                               const std::function<void()>& otherwise)
{
    const Temporaries scope(m_code);
    std::vector<ChunkStep> path;
    const Expression& root = chunkRoot(*style.parts[0], path);
    const Register owner = m_code.temporary();
    {
        const Temporaries inner(m_code);
        m_code.emit(style.at,
                    {Opcode::Move, owner,
                     root.kind == Expression::Kind::Field ? m_values.objectOf(root) : m_values.operand(root)});
    }
    const auto asChunk = [&] {
        m_code.emitConstant(style.at, {Opcode::Load, m_code.temporary()}, Value::symbol(m_code.intern(style.text)));
        if (value)
            m_values.into(m_code.temporary(), *value);
        pushPath(style.at, path);
        const char* reader = style.kind == Expression::Kind::Property ? "(chunkStyle)" : "(hilite)";
        m_code.emitBuiltin(style.at, result, value ? "(setChunkStyle)" : reader, owner, m_code.nextRegister() - owner);
    };
    m_values.chunkOrProperty(owner, asChunk, otherwise);
}

/// Three registers for each step: its unit, first and last.
void PlaceCompiler::pushPath(Position at, std::span<const ChunkStep> path)
{
    const auto push
        = [&](int number) { m_code.emitConstant(at, {Opcode::Load, m_code.temporary()}, Value::integer(number)); };
    for (const ChunkStep& step : path) {
        push(static_cast<int>(step.unit));
        const Register first = m_code.nextRegister();
        if (step.first)
            m_values.into(m_code.temporary(), *step.first);
        else
            push(lastChunk);
        if (step.last)
            m_values.into(m_code.temporary(), *step.last);
        else
            m_code.emit(at, {Opcode::Move, m_code.temporary(), first});
    }
}

} // namespace footlight::lingo
