#include "model/publish/ValueFlow.h"

#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"
#include "model/movie/NestedValues.h"

#include <QRegularExpression>

#include <deque>

namespace footlight::publish {

namespace {

using lingo::Expression;

Shapes unknownShape()
{
    return {anyText};
}

Shapes joinedShapes(const Shapes& starts, const Shapes& ends)
{
    constexpr qsizetype mostShapes = 10'000;
    constexpr qsizetype longestShape = 1000;
    if (starts.size() * ends.size() > mostShapes)
        return unknownShape();
    Shapes joined;
    for (const QString& start : starts) {
        for (const QString& end : ends)
            joined.insert(start.size() + end.size() > longestShape ? QString(anyText) : start + end);
    }
    return joined;
}

/// Where the values of a movie's scripts come from. It ignores the order of statements, takes a list for all of its
/// items, and takes all properties of one name for one, so it may find too much but seldom too little.
class ValueFlow {
public:
    struct Scope {
        const movie::Member* member;
        const lingo::ScriptTree* script;
        const lingo::HandlerTree* handler;
    };
    struct Source {
        const Expression* value;
        Scope scope;
    };

    ValueFlow(const movie::Movie& movie, QString ownName)
        : m_movie(movie)
        , m_ownName(std::move(ownName))
    {
        for (const movie::Member* member : movie.members()) {
            if (!member->script)
                continue;
            const lingo::ScriptTree& script = m_scripts.emplace_back(lingo::parseScript(member->script->contents()));
            for (const lingo::HandlerTree& handler : script.handlers)
                noteBlock(handler.body, {member, &script, &handler});
        }
        for (const movie::Span* span : movie.score().spans()) {
            for (const movie::Attachment& attachment : span->behaviors) {
                for (const movie::Parameter& parameter : attachment.parameters)
                    m_parameters[foldCase(parameter.key)] += shapesInParameter(parameter.value);
            }
        }
    }

    /// The movie that each `go` and `play` names.
    const std::vector<Source>& jumps() const { return m_jumps; }

    Shapes shapesOf(const Expression& value, const Scope& scope)
    {
        constexpr int deepest = 200;
        Shapes shapes = ++m_depth > deepest ? unknownShape() : evaluate(value, scope);
        --m_depth;
        return shapes;
    }

private:
    using Kind = Expression::Kind;

    /// Globals and properties go by their names, a parameter by its handler and position, and a local by its handler.
    static std::string keyOf(const std::string& name, const Scope& scope)
    {
        const auto isNamed = std::bind_front(equalFolded, name);
        const std::vector<std::string>& parameters = scope.handler->parameters;
        if (const auto found = std::ranges::find_if(parameters, isNamed); found != parameters.end())
            return argumentKey(scope.handler->name, parameters.end() - found);
        const bool isShared = std::ranges::any_of(scope.script->globals, isNamed)
                              || std::ranges::any_of(scope.script->properties, isNamed)
                              || std::ranges::any_of(scope.handler->globals, isNamed);
        return foldCase(isShared ? name
                                 : std::to_string(scope.member->id.value) + ' ' + scope.handler->name + ' ' + name);
    }

    /// Counted from the last, because a call may or may not spell out `me`.
    static std::string argumentKey(const std::string& handler, std::ptrdiff_t fromLast)
    {
        return foldCase(handler) + '(' + std::to_string(fromLast);
    }

    static std::string resultKey(const std::string& handler) { return foldCase(handler) + "()"; }

    static bool isOneOf(const std::string& name, std::initializer_list<std::string_view> names)
    {
        return std::ranges::any_of(names, std::bind_front(equalFolded, name));
    }

    /// The key under which a variable, a property or an item of a list is stored. Empty for anything else.
    static std::string keyOf(const Expression& place, const Scope& scope)
    {
        if (place.kind == Kind::Index)
            return place.parts[1]->kind == Kind::Symbol ? foldCase(place.parts[1]->text)
                                                        : keyOf(*place.parts[0], scope);
        if (place.kind == Kind::Name)
            return keyOf(place.text, scope);
        return place.kind == Kind::Property ? foldCase(place.text) : std::string();
    }

    void noteBlock(const lingo::Block& block, const Scope& scope)
    {
        using enum lingo::Statement::Kind;
        for (const lingo::Statement& statement : block) {
            if (statement.value && statement.kind == Return)
                m_sources[resultKey(scope.handler->name)].push_back({statement.value, scope});
            else if (statement.value && statement.target)
                (statement.kind == PutAfter ? m_endings : m_sources)[keyOf(*statement.target, scope)].push_back(
                    {statement.value, scope});
            if (statement.value)
                noteExpression(*statement.value, scope);
            for (const lingo::Arm& arm : statement.arms) {
                for (const Expression* test : arm.tests)
                    noteExpression(*test, scope);
                noteBlock(arm.body, scope);
            }
            noteBlock(statement.body, scope);
        }
    }

    void noteExpression(const Expression& value, const Scope& scope)
    {
        const std::vector<const Expression*>& parts = value.parts;
        for (const Expression* part : parts)
            noteExpression(*part, scope);
        for (std::size_t index = 0; value.kind == Kind::PropList && index + 1 < parts.size(); index += 2)
            m_sources[foldCase(parts[index]->text)].push_back({parts[index + 1], scope});
        if (value.kind != Kind::Call && value.kind != Kind::Builtin && value.kind != Kind::Method)
            return;
        const std::size_t given = parts.size() - (value.kind == Kind::Method ? 1 : 0);
        if ((isOneOf(value.text, {"go", "play"}) && given == 2)
            || (equalFolded(value.text, "gotoNetMovie") && given == 1))
            m_jumps.push_back({parts.back(), scope});
        if (parts.size() > 1
            && isOneOf(value.text, {"add", "addAt", "addProp", "append", "setAt", "setProp", "setaProp"}))
            m_sources[keyOf(*parts.front(), scope)].push_back({parts.back(), scope});
        const auto message = std::ranges::find(parts, Kind::Symbol, &Expression::kind);
        const bool isSent = message != parts.end() && isOneOf(value.text, {"call", "sendSprite", "sendAllSprites"});
        for (auto part = isSent ? message + 1 : parts.begin(); part != parts.end(); ++part)
            m_sources[argumentKey(isSent ? (*message)->text : value.text, parts.end() - part)].push_back(
                {*part, scope});
    }

    Shapes shapesUnder(const std::string& key)
    {
        if (key.empty() || (!m_sources.contains(key) && !m_parameters.contains(key)))
            return unknownShape();
        // A value that is made from itself meets what has been found of it so far.
        const auto [known, isNew] = m_known.try_emplace(key, m_parameters[key]);
        if (!isNew)
            return known->second;
        for (const Source& source : m_sources[key])
            known->second += shapesOf(*source.value, source.scope);
        for (const Source& ending : m_endings[key])
            known->second += joinedShapes(known->second, shapesOf(*ending.value, ending.scope));
        return known->second;
    }

    Shapes textOfMember(const Expression& which) const
    {
        const movie::Member* member = which.kind == Kind::String ? m_movie.memberNamed(which.text)
                                      : which.kind == Kind::Integer
                                          ? m_movie.memberAt({1, static_cast<int>(which.number)})
                                          : nullptr;
        const auto* text = member ? member->as<movie::Text>() : nullptr;
        return text && !text->editable && !text->text.empty() ? Shapes{QString::fromStdString(text->text)}
                                                              : unknownShape();
    }

    Shapes resultOf(const Expression& call, const Scope& scope)
    {
        if (isOneOf(call.text, {"abs", "count", "integer", "length", "max", "min", "random"}))
            return {anyNumber};
        const bool passesOnFirst
            = isOneOf(call.text, {"duplicate", "getAt", "getLast", "getProp", "getaProp", "string"});
        return passesOnFirst && !call.parts.empty() ? shapesOf(*call.parts.front(), scope)
                                                    : shapesUnder(resultKey(call.text));
    }

    Shapes evaluate(const Expression& value, const Scope& scope)
    {
        Shapes shapes;
        switch (value.kind) {
        case Kind::Void:
            return {};
        case Kind::String:
        case Kind::Symbol:
            return {QString::fromStdString(value.text)};
        case Kind::Integer:
        case Kind::Float:
        case Kind::Binary:
        case Kind::Negate:
        case Kind::ChunkCount:
            return {anyNumber};
        case Kind::Join:
            shapes = {QString()};
            for (const Expression* part : value.parts) {
                const Shapes ends = shapesOf(*part, scope);
                shapes = joinedShapes(shapes, ends.isEmpty() ? unknownShape() : ends);
            }
            return shapes;
        case Kind::List:
        case Kind::PropList:
            for (std::size_t step = value.kind == Kind::List ? 1 : 2, at = step - 1; at < value.parts.size();
                 at += step)
                shapes += shapesOf(*value.parts[at], scope);
            return shapes;
        case Kind::Call:
        case Kind::Builtin:
        case Kind::Method:
            return resultOf(value, scope);
        case Kind::Field:
            return textOfMember(*value.parts.front());
        case Kind::Chunk:
        case Kind::LastChunk:
            return piecesOf(shapesOf(*value.parts.front(), scope));
        case Kind::The:
            if (isOneOf(value.text, {"applicationPath", "moviePath", "path", "pathName"}))
                return {QString()};
            return isOneOf(value.text, {"movie", "movieName"}) ? Shapes{m_ownName} : unknownShape();
        case Kind::Property:
            if (const Expression& owner = *value.parts.front();
                equalFolded(value.text, "text") && equalFolded(owner.text, "member") && !owner.parts.empty())
                return textOfMember(*owner.parts.front());
            return shapesUnder(keyOf(value, scope));
        case Kind::Index:
            return value.parts[1]->kind == Kind::Symbol ? shapesUnder(keyOf(value, scope))
                                                        : shapesOf(*value.parts.front(), scope);
        default:
            return shapesUnder(keyOf(value, scope));
        }
    }

    const movie::Movie& m_movie;
    QString m_ownName;
    std::deque<lingo::ScriptTree> m_scripts;
    std::vector<Source> m_jumps;
    // All by key.
    std::map<std::string, std::vector<Source>> m_sources;
    std::map<std::string, std::vector<Source>> m_endings; ///< What `put ... after` adds.
    std::map<std::string, Shapes> m_parameters;
    std::map<std::string, Shapes> m_known;
    int m_depth = 0;
};

} // namespace

Shapes piecesOf(const Shapes& texts)
{
    const QRegularExpression separator(R"(\s*[\r\n,;|\t]\s*)");
    Shapes pieces = texts;
    for (const QString& text : texts) {
        for (const QString& piece : text.split(separator, Qt::SkipEmptyParts) + text.split(u' ', Qt::SkipEmptyParts))
            pieces.insert(piece);
    }
    return pieces;
}

Shapes shapesInParameter(const Literal& value)
{
    Shapes shapes;
    movie::visitNested<std::string>(value,
                                    [&](const std::string& text) { shapes.insert(QString::fromStdString(text)); });
    movie::visitNested<Literal::Symbol>(
        value, [&](const Literal::Symbol& symbol) { shapes.insert(QString::fromStdString(symbol.name)); });
    movie::visitNested<int>(value, [&](int) { shapes.insert(anyNumber); });
    return shapes;
}

std::vector<JumpToMovie> jumpsToMovies(const movie::Movie& movie, const QString& ownName)
{
    ValueFlow flow(movie, ownName);
    std::vector<JumpToMovie> jumps;
    for (const auto& [name, scope] : flow.jumps())
        jumps.push_back({flow.shapesOf(*name, scope),
                         {Severity::Warning, {}, scope.member->script->path, name->at.line, name->at.column}});
    return jumps;
}

} // namespace footlight::publish
