#include "model/lingo/syntax/Lexer.h"

#include "model/base/Decimals.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"

#include <limits>

namespace footlight::lingo {

namespace {

constexpr char32_t endOfSource = 0x110000;
constexpr char32_t noBreakSpace = 0xa0;

bool isLineBreak(char32_t character)
{
    return character == '\n' || character == '\r';
}

bool isSourceBlank(char32_t character)
{
    return (character <= ' ' && !isLineBreak(character)) || character == 0x7f || character == noBreakSpace
           || (character >= 0x2000 && character <= 0x200d) || character == 0x202f || character == 0x3000
           || character == 0xfeff;
}

bool isDigit(char32_t character)
{
    return character >= '0' && character <= '9';
}

bool isLetter(char32_t character)
{
    if (character < 0x80)
        return character == '_' || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
    const bool isSign = character == U'×' || character == U'÷' || (character >= 0x2000 && character <= 0x2bff);
    return character >= 0xc0 && character < endOfSource && !isSign && !isSourceBlank(character);
}

class Lexer {
public:
    explicit Lexer(std::string_view source)
        : m_source(source)
    {
    }

    std::vector<Token> run()
    {
        for (bool blank = skipBlanks(); peek() != endOfSource; blank = skipBlanks()) {
            Token& token = add(Token::Kind::Invalid);
            token.followsBlank = blank;
            read(token);
        }
        add(Token::Kind::LineEnd);
        add(Token::Kind::End);
        if (m_isFromWebPage)
            mendStrings();
        return std::move(m_tokens);
    }

private:
    struct Place {
        std::size_t offset = 0;
        Position at;
    };

    char32_t peek(int ahead = 0) const
    {
        std::size_t offset = m_place.offset;
        char32_t character = endOfSource;
        for (; ahead >= 0; --ahead)
            character = offset < m_source.size() ? nextCharacter(m_source, offset) : endOfSource;
        return character;
    }

    char32_t take()
    {
        const char32_t character = nextCharacter(m_source, m_place.offset);
        if (character == '\r' && peek() == '\n')
            ++m_place.offset;
        m_place.at = isLineBreak(character) ? Position{m_place.at.line + 1, 1}
                                            : Position{m_place.at.line, m_place.at.column + 1};
        return character;
    }

    void skipWhile(bool (*matches)(char32_t))
    {
        while (matches(peek()))
            take();
    }

    bool atLineEnd() const { return isLineBreak(peek()) || peek() == endOfSource; }
    bool atComment() const { return peek() == '-' && peek(1) == '-'; }

    Token& add(Token::Kind kind)
    {
        return m_tokens.emplace_back(
            Token{.kind = kind, .at = m_place.at, .offset = static_cast<std::uint32_t>(m_place.offset)});
    }

    /// Passes a continuation mark with its line break and the next line's indentation, if that is what comes next.
    bool skipContinuation(bool mayHaveComment)
    {
        // A web page that took the wrong encoding shows `¬` as `Â` or `Â¬`.
        if (peek() != '\\' && peek() != U'¬' && peek() != U'Â')
            return false;
        const Place mark = m_place;
        if (take() == U'Â' && peek() == U'¬')
            take();
        skipWhile(isSourceBlank);
        if (mayHaveComment && atComment())
            skipWhile([](char32_t character) { return !isLineBreak(character) && character != endOfSource; });
        if (!atLineEnd()) {
            m_place = mark;
            return false;
        }
        if (peek() != endOfSource)
            take();
        skipWhile(isSourceBlank);
        return true;
    }

    bool skipBlanks()
    {
        const std::size_t start = m_place.offset;
        for (;;) {
            if (isSourceBlank(peek())) {
                m_isFromWebPage |= take() == noBreakSpace;
            } else if (atComment()) {
                while (!atLineEnd()) {
                    if (!skipContinuation(false))
                        take();
                }
            } else if (!skipContinuation(true)) {
                return m_place.offset > start;
            }
        }
    }

    void read(Token& token)
    {
        const char32_t first = peek();
        if (isLineBreak(first)) {
            take();
            token.kind = Token::Kind::LineEnd;
        } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            readNumber(token);
        } else if (isLetter(first)) {
            readName(token, Token::Kind::Word);
        } else if (first == '#') {
            take();
            skipWhile(isSourceBlank);
            readName(token, Token::Kind::Symbol);
        } else if (first == '"' || first == U'“' || first == U'”') {
            readString(token);
        } else {
            readPunctuation(token);
        }
    }

    void readName(Token& token, Token::Kind kind)
    {
        while (isLetter(peek()) || isDigit(peek()))
            appendCharacter(token.text, take());
        if (token.text.empty()) {
            token.text = translated("A name must follow “#”, as in #left.");
        } else if (token.text.size() > maxSymbolBytes) {
            token.text = translated("This name is longer than %1 letters.", maxSymbolBytes);
        } else {
            token.kind = kind;
            if (kind == Token::Kind::Word)
                token.key = foldCase(token.text);
        }
    }

    bool atExponent(int ahead) const
    {
        const char32_t next = peek(ahead + 1);
        return (peek(ahead) | 0x20) == 'e'
               && (isDigit(next) || ((next == '-' || next == '+') && isDigit(peek(ahead + 2))));
    }

    void readNumber(Token& token)
    {
        bool isWhole = true;
        skipWhile(isDigit);
        // The dot of `1..3` or of `2.float` is not a decimal point.
        if (peek() == '.' && peek(1) != '.' && (!isLetter(peek(1)) || atExponent(1))) {
            isWhole = false;
            take();
            skipWhile(isDigit);
        }
        if (atExponent(0)) {
            isWhole = false;
            take();
            take();
            skipWhile(isDigit);
        }
        token.text = m_source.substr(token.offset, m_place.offset - token.offset);
        const std::optional<double> number = parseDecimal(token.text);
        if (!number) {
            token.text = translated("The number %1 is out of range.", inQuotes(token.text));
            return;
        }
        token.number = *number;
        token.kind
            = isWhole && token.number <= std::numeric_limits<int>::max() ? Token::Kind::Integer : Token::Kind::Float;
    }

    void readString(Token& token)
    {
        // Word processors and blogs curl quotes. Inside a string that opened straight, curled ones are ordinary text.
        const bool isCurled = take() != '"';
        while (!atLineEnd()) {
            if (skipContinuation(false))
                continue;
            const char32_t character = take();
            if (character == '"' || (isCurled && (character == U'”' || character == U'“' || character == U'″'))) {
                token.kind = Token::Kind::String;
                return;
            }
            appendCharacter(token.text, character);
        }
        token.text = translated("This string has no closing quote on its line.");
    }

    void readPunctuation(Token& token)
    {
        constexpr std::pair<std::string_view, std::string_view> spellings[] = {
            {"<>", "<>"}, {"<=", "<="}, {">=", ">="}, {"&&", "&&"}, {"..", ".."}, {"≠", "<>"}, {"≤", "<="}, {"≥", ">="},
        };
        constexpr std::pair<std::string_view, std::string_view> mistakes[] = {
            {"==", translatable("Lingo compares with a single “=”.")},
            {"!=", translatable("Lingo writes “is not equal to” as “<>”.")},
            {"/*", translatable("not supported: JavaScript syntax. In Lingo, a comment starts with “--”.")},
            {"//", translatable("A comment starts with “--”.")},
            {";", translatable("Lingo has no “;”. Put each statement on a line of its own.")},
            {"'", translatable("A string needs double quotes.")},
            {"%", translatable("Lingo writes the remainder as “mod”.")},
            {"\\", translatable("A continuation mark must be the last thing on its line.")},
            {"¬", translatable("A continuation mark must be the last thing on its line.")},
        };
        const auto takes = [this](std::string_view spelling) {
            if (!m_source.substr(m_place.offset).starts_with(spelling))
                return false;
            for (std::size_t count = characterCount(spelling); count > 0; --count)
                take();
            return true;
        };
        for (const auto& [spelling, advice] : mistakes) {
            if (takes(spelling)) {
                token.text = translated(advice);
                return;
            }
        }
        for (const auto& [spelling, mark] : spellings) {
            if (token.text.empty() && takes(spelling))
                token.text = mark;
        }
        if (token.text.empty()) {
            appendCharacter(token.text, take());
            if (token.text.find_first_not_of("+-*/&=<>()[]{},:.") != std::string::npos) {
                token.text = translated("%1 has no meaning here.", inQuotes(token.text));
                return;
            }
        }
        token.kind = Token::Kind::Punctuation;
        token.key = token.text;
    }

    /// A page that turned the spaces between words into no-break ones did the same inside strings.
    void mendStrings()
    {
        for (Token& token : m_tokens) {
            if (token.kind != Token::Kind::String)
                continue;
            std::string mended;
            for (std::size_t offset = 0; offset < token.text.size();) {
                const char32_t character = nextCharacter(token.text, offset);
                appendCharacter(mended, character == noBreakSpace ? ' ' : character);
            }
            token.text = std::move(mended);
        }
    }

    std::string_view m_source;
    Place m_place;
    std::vector<Token> m_tokens;
    bool m_isFromWebPage = false;
};

} // namespace

std::vector<Token> tokenize(std::string_view source)
{
    return Lexer(source).run();
}

} // namespace footlight::lingo
