// The part of HandlerCompiler that stores values and edits text.

#include "model/base/Unicode.h"
#include "model/lingo/compiler/HandlerCompiler.h"

#include <algorithm>

namespace footlight::lingo {

void HandlerCompiler::assign(const Expression& target, const Expression& value)
{
    const Temporaries scope(*this);
    if (const std::optional<Register> local = localRegister(target))
        return into(*local, value);
    const auto plainly = [&] {
        const Place place = locate(target);
        store(place, operand(value));
    };
    if (isStyleOfChunk(target))
        chunkStyle(temporary(), target, &value, plainly);
    else
        plainly();
}

void HandlerCompiler::storeVariable(const Expression& name, Register value)
{
    const Variable found = variable(name);
    if (found.kind == Variable::Kind::Own || found.kind == Variable::Kind::Global)
        emit(name.at,
             {found.kind == Variable::Kind::Own ? Opcode::SetOwn : Opcode::SetGlobal, 0, value, 0, found.index});
    else if (found.kind == Variable::Kind::Local && found.index != value)
        emit(name.at, {Opcode::Move, static_cast<Register>(found.index), value});
}

HandlerCompiler::Place HandlerCompiler::locate(const Expression& target)
{
    Place place{&target};
    if (target.kind == Expression::Kind::The || target.kind == Expression::Kind::Field) {
        place.object = objectOf(target);
    } else if (target.kind == Expression::Kind::Property || target.kind == Expression::Kind::Index) {
        const Expression& object = *target.parts[0];
        // In `sprite(1).loc.locH = 5` the point is a copy, which has to be given back.
        if (object.kind == Expression::Kind::Property && !chunkStep(target) && !equalFolded(object.text, "count")) {
            place.owner = &object;
            place.ownerObject = objectOf(object);
            place.object = temporary();
            emit(object.at, {Opcode::GetField, place.object, place.ownerObject, 0, operandFor(object.text)});
        } else {
            place.object = target.kind == Expression::Kind::Property ? objectOf(target) : operand(object);
        }
        if (target.kind == Expression::Kind::Index)
            place.key = operand(*target.parts[1]);
    }
    return place;
}

void HandlerCompiler::load(const Place& place, Register result)
{
    const Expression& node = *place.node;
    if (node.kind == Expression::Kind::Index)
        emit(node.at, {Opcode::GetIndex, result, place.object, place.key});
    else if (node.kind == Expression::Kind::Field)
        emit(node.at, {Opcode::GetField, result, place.object, 0, operandFor("text")});
    else if (node.kind == Expression::Kind::The || node.kind == Expression::Kind::Property)
        emit(node.at, {Opcode::GetField, result, place.object, 0, operandFor(node.text)});
    else
        into(result, node);
}

/// Stores nothing if the place is a mere value, as `member(1)` is in `member(1).line[2] = "x"`.
void HandlerCompiler::store(const Place& place, Register value)
{
    const Expression& node = *place.node;
    if (node.kind == Expression::Kind::Name)
        storeVariable(node, value);
    else if (node.kind == Expression::Kind::Index && node.parts.size() > 2)
        emitFailure(node.at, "Only a range of chars, words, items or lines can be set.");
    else if (node.kind == Expression::Kind::Index)
        emit(node.at, {Opcode::SetIndex, place.object, place.key, value});
    else if (node.kind == Expression::Kind::Field)
        emit(node.at, {Opcode::SetField, place.object, value, 0, operandFor("text")});
    else if (node.kind == Expression::Kind::The || node.kind == Expression::Kind::Property)
        emit(node.at, {Opcode::SetField, place.object, value, 0, operandFor(node.text)});
    if (place.owner)
        emit(node.at, {Opcode::WriteBack, place.ownerObject, place.object, 0, operandFor(place.owner->text)});
}

std::optional<HandlerCompiler::ChunkStep> HandlerCompiler::chunkStep(const Expression& expression)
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
const Expression& HandlerCompiler::chunkRoot(const Expression& target, std::vector<ChunkStep>& path)
{
    const Expression* root = &target;
    while (const std::optional<ChunkStep> step = chunkStep(*root)) {
        path.insert(path.begin(), *step);
        root = step->text;
    }
    return *root;
}

void HandlerCompiler::editText(const Statement& statement, ChunkEdit edit)
{
    std::vector<ChunkStep> path;
    const Place place = locate(chunkRoot(*statement.target, path));
    const Register insertion = temporary();
    if (statement.value)
        into(insertion, *statement.value);
    else
        emitConstant(statement.at, {Opcode::Load, insertion}, {});
    const Register text = temporary();
    load(place, text);
    const Expression& target = *statement.target;
    if (edit != ChunkEdit::Into || target.kind != Expression::Kind::Index || path.size() > 1 || path[0].last)
        return editChunks(place, text, path, edit, insertion);
    // `me.item[2] = x` may be about a list that is a property named "item".
    chunkOrProperty(
        text, [&] { editChunks(place, text, path, edit, insertion); },
        [&] {
            emit(target.at, {Opcode::GetField, text, text, 0, operandFor(target.parts[0]->text)});
            emit(target.at, {Opcode::SetIndex, text, operand(*target.parts[1]), insertion});
        });
}

/// `insertion` and `text` are the two topmost registers.
void HandlerCompiler::editChunks(const Place& place, Register text, std::span<const ChunkStep> path, ChunkEdit edit,
                                 Register insertion)
{
    const Temporaries scope(*this);
    const Position at = place.node->at;
    emitConstant(at, {Opcode::Load, temporary()}, Value::integer(static_cast<int>(edit)));
    pushPath(at, path);
    emitBuiltin(at, text, "(editText)", insertion, m_nextRegister - insertion);
    store(place, text);
}

bool HandlerCompiler::isStyleOfChunk(const Expression& expression)
{
    constexpr std::string_view styles[]
        = {"color", "foreColor", "font", "textFont", "fontSize", "textSize", "fontStyle", "textStyle"};
    return expression.kind == Expression::Kind::Property && chunkStep(*expression.parts[0])
           && std::ranges::any_of(styles, [&](std::string_view name) { return equalFolded(name, expression.text); });
}

void HandlerCompiler::chunkStyle(Register result, const Expression& style, const Expression* value,
                                 const std::function<void()>& otherwise)
{
    const Temporaries scope(*this);
    std::vector<ChunkStep> path;
    const Expression& root = chunkRoot(*style.parts[0], path);
    const Register owner = temporary();
    {
        const Temporaries inner(*this);
        emit(style.at, {Opcode::Move, owner, root.kind == Expression::Kind::Field ? objectOf(root) : operand(root)});
    }
    const auto asChunk = [&] {
        emitConstant(style.at, {Opcode::Load, temporary()}, Value::symbol(intern(style.text)));
        if (value)
            into(temporary(), *value);
        pushPath(style.at, path);
        emitBuiltin(style.at, result, value ? "(setChunkStyle)" : "(chunkStyle)", owner, m_nextRegister - owner);
    };
    chunkOrProperty(owner, asChunk, otherwise);
}

/// Three registers for each step: its unit, first and last.
void HandlerCompiler::pushPath(Position at, std::span<const ChunkStep> path)
{
    const auto push = [&](int number) { emitConstant(at, {Opcode::Load, temporary()}, Value::integer(number)); };
    for (const ChunkStep& step : path) {
        push(static_cast<int>(step.unit));
        const Register first = m_nextRegister;
        if (step.first)
            into(temporary(), *step.first);
        else
            push(lastChunk);
        if (step.last)
            into(temporary(), *step.last);
        else
            emit(at, {Opcode::Move, temporary(), first});
    }
}

} // namespace footlight::lingo
