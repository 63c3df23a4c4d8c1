#include "model/runtime/InputScript.h"

#include "model/base/Diagnostic.h"
#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/runtime/KeyNames.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace footlight::runtime {

namespace {

constexpr std::pair<std::string_view, InputEvent::Kind> scriptedEventNames[] = {
    {"move", InputEvent::Kind::Move},       {"down", InputEvent::Kind::Down},
    {"up", InputEvent::Kind::Up},           {"rightdown", InputEvent::Kind::RightDown},
    {"rightup", InputEvent::Kind::RightUp}, {"keydown", InputEvent::Kind::KeyDown},
    {"keyup", InputEvent::Kind::KeyUp},
};

/// One line, read word by word. After a failure `column` is that of the word at fault.
class InputLine {
public:
    explicit InputLine(std::string_view text)
        : m_text(text)
    {
    }

    int column() const { return static_cast<int>(characterCount(m_text.substr(0, m_start))) + 1; }

    /// Whether only blanks and a comment are left.
    bool isFinished()
    {
        skip(true);
        return m_position == m_text.size() || m_text[m_position] == '#';
    }

    Result<ScriptedEvent> read()
    {
        const std::optional<int> frame = number(1, std::numeric_limits<int>::max());
        if (!frame)
            return expected("a frame number from 1");
        const auto kind = eventNamed(nextWord());
        if (!kind)
            return expected("an event (move, down, up, rightdown, rightup, keydown or keyup)");
        InputEvent event{.kind = *kind};
        if (const Result<void> completed = readArguments(event); !completed)
            return completed.error();
        if (!isFinished()) {
            nextWord();
            return expected("the end of the line");
        }
        return ScriptedEvent{*frame, event};
    }

private:
    void skip(bool blanks)
    {
        while (m_position < m_text.size()) {
            std::size_t after = m_position;
            const char32_t character = nextCharacter(m_text, after);
            if ((character == U' ' || character == U'\t' || character == U'\u00a0') != blanks)
                return;
            m_position = after;
        }
    }

    /// A `#` ends the word, unless it begins it and so may be a key.
    std::string_view nextWord()
    {
        skip(true);
        m_start = m_position;
        skip(false);
        m_position = std::min(m_position, m_text.find('#', m_start + 1));
        return word();
    }

    std::string_view word() const { return m_text.substr(m_start, m_position - m_start); }

    Error expected(const std::string& what) const
    {
        const std::string shown(word().substr(0, byteOffset(word(), 40)));
        return {"expected " + what + (shown.empty() ? ", but the line ends" : ", but found “" + shown + "”")};
    }

    std::optional<int> number(int least, int most)
    {
        const std::string_view text = nextWord();
        int value = 0;
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
        const bool isValid = failure == std::errc() && end == text.data() + text.size();
        return isValid && value >= least && value <= most ? std::optional(value) : std::nullopt;
    }

    static std::optional<InputEvent::Kind> eventNamed(std::string_view text)
    {
        const auto* found
            = std::ranges::find_if(scriptedEventNames, [&](const auto& each) { return equalFolded(each.first, text); });
        return found == std::end(scriptedEventNames) ? std::nullopt : std::optional(found->second);
    }

    Result<void> readArguments(InputEvent& event)
    {
        if (event.kind == InputEvent::Kind::Move) {
            for (int* coordinate : {&event.point.x, &event.point.y}) {
                const std::optional<int> value = number(-maxCoordinate, maxCoordinate);
                if (!value)
                    return expected("a coordinate in whole pixels");
                *coordinate = *value;
            }
        } else if (event.kind == InputEvent::Kind::KeyDown || event.kind == InputEvent::Kind::KeyUp) {
            const std::string_view text = nextWord();
            const std::optional<char32_t> key = keyNamed(text);
            if (!key)
                return expected("one character, or a key's name such as left, space or return");
            event.key = *key;
        }
        return {};
    }

    std::string_view m_text;
    std::size_t m_start = 0;
    std::size_t m_position = 0;
};

} // namespace

Result<std::vector<ScriptedEvent>> parseInputScript(std::string_view bytes, const std::string& name)
{
    const std::string text = withLineEnds(decodeText(bytes), '\n');
    std::vector<ScriptedEvent> events;
    int number = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        InputLine line(std::string_view(text).substr(start, end - start));
        start = end + 1;
        ++number;
        if (line.isFinished())
            continue;
        const Result<ScriptedEvent> event = line.read();
        if (!event) {
            return Error{toString(
                Diagnostic{.message = event.error().message, .file = name, .line = number, .column = line.column()})};
        }
        events.push_back(*event);
    }
    std::ranges::stable_sort(events, {}, &ScriptedEvent::frame);
    return events;
}

} // namespace footlight::runtime
