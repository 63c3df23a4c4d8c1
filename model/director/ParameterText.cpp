#include "model/director/ParameterText.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/format/Limits.h"

#include <QByteArray>

#include <algorithm>

namespace footlight::director {

namespace {

/// Takes a name in lower case.
std::optional<std::string_view> stringConstant(std::string_view name)
{
    static const std::map<std::string_view, std::string_view> constants{
        {"quote", "\""}, {"return", "\r"}, {"tab", "\t"}, {"space", " "}, {"empty", ""}};
    const auto found = constants.find(name);
    return found == constants.end() ? std::nullopt : std::optional(found->second);
}

/// Reads values as Lingo prints them, which is not always as Lingo reads them: strings may hold quotes and line ends.
class PrintedValue {
public:
    PrintedValue(std::string_view text, Draft& draft)
        : m_text(text)
        , m_draft(draft)
    {
    }

    bool isAtEnd() { return peek() == '\0'; }

    bool accept(char sign)
    {
        const bool isNext = peek() == sign;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    /// The text up to the next comma, colon or closing bracket that is inside no string or bracket.
    std::string_view skipValue()
    {
        peek();
        const std::size_t start = m_at;
        for (int depth = 0; !isAtEnd() && (depth > 0 || !isAnyOf(peek(), ",:]"));) {
            if (peek() == '"') {
                quoted();
                continue;
            }
            depth += isAnyOf(peek(), "([") ? 1 : isAnyOf(peek(), ")]") && depth > 0 ? -1 : 0;
            ++m_at;
        }
        return m_text.substr(start, m_at - start);
    }

    std::optional<Literal> whole()
    {
        std::optional<Literal> found = value(0);
        return isAtEnd() ? found : std::nullopt;
    }

private:
    static bool isAnyOf(char sign, std::string_view signs) { return signs.find(sign) != std::string_view::npos; }

    /// The next character that is not a space, or zero.
    char peek()
    {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        return m_at < m_text.size() ? m_text[m_at] : '\0';
    }

    std::string_view word()
    {
        peek();
        const std::size_t start = m_at;
        m_at = std::min(m_text.find_first_of(" \t\r\n,:&()[]\"", m_at), m_text.size());
        return m_text.substr(start, m_at - start);
    }

    /// A quote ends the string only where the string could end.
    std::string quoted()
    {
        const std::size_t start = ++m_at;
        for (; (m_at = m_text.find('"', m_at)) != std::string_view::npos;) {
            const std::size_t end = m_at++;
            if (isAtEnd() || isAnyOf(peek(), ",:&)]") || m_text.substr(m_at).starts_with("of "))
                return std::string(m_text.substr(start, end - start));
        }
        m_at = m_text.size();
        return std::string(m_text.substr(start));
    }

    std::optional<Literal> joinedString()
    {
        std::string text;
        do {
            if (peek() == '"')
                text += quoted();
            else if (const std::optional<std::string_view> constant = stringConstant(foldCase(word())))
                text += *constant;
            else
                return std::nullopt;
        } while (accept('&'));
        return Literal{text};
    }

    std::optional<Literal> list(int depth)
    {
        if (accept(':'))
            return accept(']') ? std::optional(Literal{Literal::Props()}) : std::nullopt;
        Literal::Props props;
        for (bool isFirst = true; !accept(']'); isFirst = false) {
            std::optional<Literal> item = isFirst || accept(',') ? value(depth) : std::nullopt;
            if (item && accept(':')) {
                props.keys.push_back(*item);
                item = value(depth);
            }
            if (!item)
                return std::nullopt;
            props.values.push_back(*std::move(item));
        }
        if (props.keys.empty())
            return Literal{std::move(props.values)};
        return props.keys.size() == props.values.size() ? std::optional(Literal{std::move(props)}) : std::nullopt;
    }

    /// `member 3 of castLib 1` or `member(3, 1)`, with names or numbers.
    std::optional<Literal> member(const Literal::List& names)
    {
        const std::vector<movie::Cast>& casts = m_draft.movie.settings().casts;
        int cast = names.size() > 1 && names[1].as<int>() ? *names[1].as<int>() : 0;
        if (const auto* name = names.size() > 1 ? names[1].as<std::string>() : nullptr) {
            const auto isNamed = [&](const movie::Cast& each) { return equalFolded(each.name, *name); };
            cast = static_cast<int>(std::ranges::find_if(casts, isNamed) - casts.begin()) + 1;
        }
        if (const auto* number = names[0].as<int>())
            return Literal{m_draft.memberAt({cast, *number})};
        const auto* name = names[0].as<std::string>();
        const movie::Member* found = name ? m_draft.movie.memberNamed(*name, cast) : nullptr;
        return found ? std::optional(Literal{found->id}) : std::nullopt;
    }

    /// What follows a word: values in brackets, or one value with perhaps its cast.
    Literal::List arguments(int depth)
    {
        Literal::List values;
        const bool isBracketed = accept('(');
        do {
            const std::optional<Literal> next = value(depth);
            if (!next)
                return {};
            values.push_back(*next);
        } while (isBracketed ? accept(',') : peek() == 'o' && word() == "of" && equalFolded(word(), "castLib"));
        return !isBracketed || accept(')') ? values : Literal::List();
    }

    std::optional<Literal> call(const std::string& name, int depth)
    {
        Literal::List values = arguments(depth);
        if (name == "color" && !values.empty() && values[0].as<Literal::Symbol>())
            values.erase(values.begin());
        if (values.empty())
            return std::nullopt;
        if (name == "member" || name == "cast" || name == "script")
            return member(values);
        if (const auto* hex = values[0].as<std::string>(); hex && name == "rgb" && Color::fromHex(*hex))
            return Literal{*Color::fromHex(*hex)};
        if (!std::ranges::all_of(values, [](const Literal& each) { return each.number().has_value(); }))
            return std::nullopt;
        const auto at = [&](std::size_t index) { return *values[index].number(); };
        const auto level
            = [&](std::size_t index) { return static_cast<std::uint8_t>(std::clamp(at(index), 0.0, 255.0)); };
        if (name == "point" && values.size() == 2)
            return Literal{PointF{at(0), at(1)}};
        if (name == "rect" && values.size() == 4)
            return Literal{RectF{at(0), at(1), at(2), at(3)}};
        if ((name == "rgb" || name == "color") && values.size() == 3)
            return Literal{Color{level(0), level(1), level(2)}};
        if ((name == "paletteindex" || name == "color") && values.size() == 1)
            return Literal{Color::fromPaletteIndex(level(0), m_draft.movie.settings().palette)};
        return name == "sprite" || name == "castlib" ? std::optional(values[0]) : std::nullopt;
    }

    std::optional<Literal> value(int depth)
    {
        // A property list takes three levels of the movie's file.
        if (++depth > format::maxJsonDepth / 4)
            return std::nullopt;
        if (accept('['))
            return list(depth);
        if (accept('(')) {
            const std::optional<Literal> inner = value(depth);
            return accept(')') ? inner : std::nullopt;
        }
        if (accept('#'))
            return Literal{Literal::Symbol{std::string(word())}};
        const std::size_t start = m_at;
        const std::string name = foldCase(word());
        if (name.empty() || stringConstant(name)) {
            m_at = start;
            return joinedString();
        }
        if (name == "<void>" || name == "<null>" || name == "void")
            return Literal();
        if (name == "true" || name == "false")
            return Literal{name == "true" ? 1 : 0};
        bool isNumber = false;
        if (const int whole = QByteArray::fromStdString(name).toInt(&isNumber); isNumber)
            return Literal{whole};
        if (const double real = QByteArray::fromStdString(name).toDouble(&isNumber); isNumber && qIsFinite(real))
            return Literal{real};
        return call(name, depth);
    }

    std::string_view m_text;
    Draft& m_draft;
    std::size_t m_at = 0;
};

} // namespace

std::vector<movie::Parameter> readParameters(std::string_view text, Draft& draft, const Notebook& notes)
{
    movie::Attachment attachment;
    PrintedValue list(text, draft);
    if (list.isAtEnd() || (list.accept('[') && (list.accept(':') || list.accept(']'))))
        return {};
    do {
        std::string key(list.skipValue());
        std::erase_if(key, [](char sign) { return sign == '#' || sign == '"' || sign == ' '; });
        if (key.empty() || !list.accept(':') || std::ssize(attachment.parameters) == format::maxJsonKeys)
            break;
        const std::string_view printed = list.skipValue();
        const std::optional<Literal> value = PrintedValue(printed, draft).whole();
        if (!value)
            notes.approximated(translated(
                "the value of the parameter %1 is of a kind that Footlight lacks, and is kept as text", key));
        attachment.setParameter(key, value.value_or(Literal{std::string(printed)}));
    } while (list.accept(','));
    if (!list.accept(']'))
        notes.add(Note::Kind::Damaged, translated("some of a behavior's parameters cannot be read"));
    return attachment.parameters;
}

} // namespace footlight::director
