#include "model/runtime/replay/InputScript.h"

#include "model/base/Diagnostic.h"
#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/runtime/host/KeyNames.h"
#include "model/runtime/replay/Tape.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <limits>
#include <sstream>

namespace footlight::runtime {

namespace {

constexpr std::pair<std::string_view, InputEvent::Kind> scriptedEventNames[] = {
    {"move", InputEvent::Kind::Move},
    {"down", InputEvent::Kind::Down},
    {"up", InputEvent::Kind::Up},
    {"rightdown", InputEvent::Kind::RightDown},
    {"rightup", InputEvent::Kind::RightUp},
    {"keydown", InputEvent::Kind::KeyDown},
    {"keyup", InputEvent::Kind::KeyUp},
    {"modifiers", InputEvent::Kind::ModifiersChanged},
    {"focuslost", InputEvent::Kind::FocusLost},
    {"wheel", InputEvent::Kind::Wheel},
    {"touch", InputEvent::Kind::Touch},
    {"slide", InputEvent::Kind::Slide},
    {"lift", InputEvent::Kind::Lift},
};

constexpr std::pair<std::string_view, bool Modifiers::*> scriptedModifierNames[] = {
    {"shift", &Modifiers::shift},
    {"control", &Modifiers::control},
    {"option", &Modifiers::option},
    {"command", &Modifiers::command},
};

constexpr int highestKeyCode = 127;
constexpr int mostScriptedFrames = std::numeric_limits<int>::max() - 1;
/// About three years in microseconds, which the mixer can still count in samples.
constexpr std::int64_t mostScriptedTime = 100'000'000'000'000;
/// The end of the year 9999.
constexpr std::int64_t mostScriptedDate = 253'402'300'799;

bool hasFinger(const InputEvent& event)
{
    return event.kind >= InputEvent::Kind::Touch;
}

bool hasPoint(const InputEvent& event)
{
    return event.kind == InputEvent::Kind::Move || (hasFinger(event) && event.kind != InputEvent::Kind::Lift);
}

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
            return expected(translated("a frame number from 1"));
        nextWord();
        const Result<InputEvent> event = readEvent();
        if (!event)
            return event.error();
        return ScriptedEvent{*frame, *event};
    }

    /// Adds a line of a recording. An event comes at the step of its frame's latest `at`.
    Result<void> readInto(Tape& tape)
    {
        if (m_text[m_position] > '9')
            return readSetting(tape);
        TapeCue cue = tape.cues.empty() ? TapeCue() : tape.cues.back();
        const std::optional<int> frame = number(cue.frame, mostScriptedFrames);
        if (!frame)
            return expected(translated("a frame number from %1", cue.frame));
        cue = {.frame = *frame, .step = *frame == cue.frame ? cue.step : 0, .time = cue.time};
        if (equalFolded(nextWord(), "check"))
            return readNumber<std::uint64_t>(tape.hashes[*frame], 0, std::numeric_limits<std::uint64_t>::max());
        if (equalFolded(word(), "at")) {
            std::int64_t time = 0;
            if (Result<void> step = readNumber(cue.step, cue.step, mostScriptedTime); !step)
                return step;
            if (Result<void> clock = readNumber<std::int64_t>(time, 0, mostScriptedTime); !clock)
                return clock;
            cue.time = Time(time);
        } else {
            const Result<InputEvent> event = readEvent();
            if (!event)
                return event.error();
            cue.event = *event;
        }
        tape.cues.push_back(cue);
        return {};
    }

    Result<void> readEnd()
    {
        if (isFinished())
            return {};
        nextWord();
        return expected(translated("the end of the line"));
    }

    bool beginsRecording() { return equalFolded(nextWord(), "recording"); }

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
        return {translated("expected %1%2", what,
                           shown.empty() ? translated(", but the line ends") : translated(", but found “%1”", shown))};
    }

    template <typename Number>
    std::optional<Number> number(Number least, Number most)
    {
        const std::string_view text = nextWord();
        Number value = 0;
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
        const bool isValid = failure == std::errc() && end == text.data() + text.size();
        return isValid && value >= least && value <= most ? std::optional(value) : std::nullopt;
    }

    template <typename Number>
    Result<void> readNumber(Number& value, Number least, Number most)
    {
        const std::optional<Number> found = number(least, most);
        if (!found)
            return expected(translated("a whole number from %1 to %2", least, most));
        value = *found;
        return {};
    }

    Result<void> readSetting(Tape& tape)
    {
        const std::string name = foldCase(nextWord());
        if (name == "recording")
            return number(1, 1) ? Result<void>()
                                : expected(translated("1, the version of recording that this program reads"));
        if (name == "seed")
            return readNumber<std::uint32_t>(tape.options.seed, 0, std::numeric_limits<std::uint32_t>::max());
        if (name == "frames")
            return readNumber(tape.frames, 1, mostScriptedFrames);
        if (name == "checks")
            return readNumber(tape.hashVersion, 1, std::numeric_limits<int>::max());
        if (name == "start")
            return readNumber<Frame>(tape.options.startFrame, 1, movie::maxFrame);
        if (name != "loop" && name != "date")
            return expected(translated("a frame number, or seed, frames, start, loop, date or checks"));
        std::int64_t value = 0;
        Result<void> found = readNumber<std::int64_t>(value, 0, name == "loop" ? 1 : mostScriptedDate);
        if (name == "loop")
            tape.options.loops = value != 0;
        else
            tape.startDate = std::chrono::local_seconds(std::chrono::seconds(value));
        return found;
    }

    /// The event that the last word names.
    Result<InputEvent> readEvent()
    {
        const auto kind = eventNamed(word());
        if (!kind)
            return expected(translated(
                "an event (move, down, up, rightdown, rightup, wheel, keydown, keyup, touch, slide or lift)"));
        InputEvent event{.kind = *kind};
        if (const Result<void> completed = readArguments(event); !completed)
            return completed.error();
        return event;
    }

    /// A key by its number, such as U+00A0.
    static std::optional<Key> keyNumbered(std::string_view text)
    {
        if (text.size() < 3 || !equalFolded(text.substr(0, 2), "u+"))
            return std::nullopt;
        std::uint32_t code = 0;
        const auto [end, failure] = std::from_chars(text.data() + 2, text.data() + text.size(), code, 16);
        const bool isValid = failure == std::errc() && end == text.data() + text.size() && code <= 0x10ffff;
        return isValid ? std::optional(keyTyping(code)) : std::nullopt;
    }

    static std::optional<InputEvent::Kind> eventNamed(std::string_view text)
    {
        const auto* found
            = std::ranges::find_if(scriptedEventNames, [&](const auto& each) { return equalFolded(each.first, text); });
        return found == std::end(scriptedEventNames) ? std::nullopt : std::optional(found->second);
    }

    Result<void> readArguments(InputEvent& event)
    {
        if (event.kind == InputEvent::Kind::Wheel)
            return readNumber(event.pixelsDown, -maxCoordinate, maxCoordinate);
        if (Result<void> finger = hasFinger(event) ? readNumber(event.finger, std::numeric_limits<int>::min(),
                                                                std::numeric_limits<int>::max())
                                                   : Result<void>();
            !finger)
            return finger;
        if (hasPoint(event)) {
            for (int* coordinate : {&event.point.x, &event.point.y}) {
                const std::optional<int> value = number(-maxCoordinate, maxCoordinate);
                if (!value)
                    return expected(translated("a coordinate in whole pixels"));
                *coordinate = *value;
            }
        } else if (event.kind == InputEvent::Kind::KeyDown || event.kind == InputEvent::Kind::KeyUp) {
            const std::string_view text = nextWord();
            const std::optional<Key> numbered = keyNumbered(text);
            const std::optional<Key> key = numbered ? numbered : keyNamed(text);
            if (!key)
                return expected(translated("one character, or a key's name such as left, space or return"));
            event.key = key->character;
            event.keyCode = key->code;
            if (!isFinished())
                return readNumber(event.keyCode, 0, highestKeyCode);
        }
        while (event.kind == InputEvent::Kind::ModifiersChanged && !isFinished()) {
            nextWord();
            const auto* found = std::ranges::find_if(scriptedModifierNames,
                                                     [&](const auto& each) { return equalFolded(each.first, word()); });
            if (found == std::end(scriptedModifierNames))
                return expected(translated("shift, control, option or command"));
            event.modifiers.*found->second = true;
        }
        return {};
    }

    std::string_view m_text;
    std::size_t m_start = 0;
    std::size_t m_position = 0;
};

/// Gives `read` each line that is more than a comment, up to the first failure.
Result<void> readInputLines(std::string_view bytes, const std::string& name,
                            const std::function<Result<void>(InputLine&)>& read)
{
    const std::string text = withLineEnds(decodeText(bytes), '\n');
    int number = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        InputLine line(std::string_view(text).substr(start, end - start));
        start = end + 1;
        ++number;
        if (line.isFinished())
            continue;
        Result<void> done = read(line);
        if (done)
            done = line.readEnd();
        if (!done) {
            return Error{toString(
                Diagnostic{.message = done.error().message, .file = name, .line = number, .column = line.column()})};
        }
    }
    return {};
}

void writeScriptedEvent(std::ostream& out, const InputEvent& event)
{
    out << std::ranges::find(scriptedEventNames, event.kind, [](const auto& each) { return each.second; })->first;
    if (event.kind == InputEvent::Kind::Wheel)
        out << ' ' << event.pixelsDown;
    if (hasFinger(event))
        out << ' ' << event.finger;
    if (hasPoint(event))
        out << ' ' << event.point.x << ' ' << event.point.y;
    if (event.kind == InputEvent::Kind::KeyDown || event.kind == InputEvent::Kind::KeyUp) {
        const Key key = keyOf(event);
        const std::string name = nameOfKey(key);
        const bool isWord = characterCount(name) > 1;
        if (isWord)
            out << ' ' << name;
        else if (event.key > U' ' && event.key <= U'~')
            out << ' ' << static_cast<char>(event.key);
        else
            out << " U+" << std::hex << std::uppercase << static_cast<std::uint32_t>(event.key) << std::dec;
        if (key != (isWord ? keyNamed(name) : keyTyping(event.key)))
            out << ' ' << key.code;
    }
    for (const auto& [name, flag] : scriptedModifierNames) {
        if (event.kind == InputEvent::Kind::ModifiersChanged && event.modifiers.*flag)
            out << ' ' << name;
    }
}

} // namespace

Result<std::vector<ScriptedEvent>> parseInputScript(std::string_view bytes, const std::string& name)
{
    std::vector<ScriptedEvent> events;
    const Result<void> done = readInputLines(bytes, name, [&](InputLine& line) -> Result<void> {
        const Result<ScriptedEvent> event = line.read();
        if (!event)
            return event.error();
        events.push_back(*event);
        return {};
    });
    if (!done)
        return done.error();
    std::ranges::stable_sort(events, {}, &ScriptedEvent::frame);
    return events;
}

bool isRecording(std::string_view bytes)
{
    bool isFound = false;
    const Result<void> isEmpty = readInputLines(bytes, {}, [&](InputLine& line) -> Result<void> {
        isFound = line.beginsRecording();
        return Error{translated("only the first line counts")};
    });
    return !isEmpty && isFound;
}

Result<Tape> parseRecording(std::string_view bytes, const std::string& name)
{
    Tape tape{.options = {.isPreview = true},
              .startDate = std::chrono::local_days(std::chrono::year(2000) / 1 / 1),
              .frames = 1};
    if (const Result<void> done = readInputLines(bytes, name, [&](InputLine& line) { return line.readInto(tape); });
        !done)
        return done.error();
    if (tape.hashVersion != stateHashVersion)
        tape.hashes.clear();
    return tape;
}

std::string recordingText(const Tape& tape, const std::vector<std::string>& notes)
{
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out << "# A play-through, for: footlight run MOVIE --input FILE\n";
    for (const std::string& note : notes)
        out << "# " << note << '\n';
    out << "recording 1\nseed " << tape.options.seed << "\nframes " << tape.frames << "\nstart "
        << tape.options.startFrame << "\nloop " << (tape.options.loops ? 1 : 0) << "\ndate "
        << tape.startDate.time_since_epoch().count() << "\nchecks " << stateHashVersion << '\n';
    auto hash = tape.hashes.begin();
    const auto writeHashesThrough = [&](int frame) {
        for (; hash != tape.hashes.end() && hash->first <= frame; ++hash)
            out << hash->first << " check " << hash->second << '\n';
    };
    const TapeCue* before = nullptr;
    for (const TapeCue& cue : tape.cues) {
        if (cue.frame > tape.frames)
            break;
        writeHashesThrough(cue.frame - 1);
        if (!before || before->frame != cue.frame || before->step != cue.step)
            out << cue.frame << " at " << cue.step << ' ' << cue.time.count() << '\n';
        if (cue.event) {
            out << cue.frame << ' ';
            writeScriptedEvent(out, *cue.event);
            out << '\n';
        }
        before = &cue;
    }
    writeHashesThrough(tape.frames);
    return std::move(out).str();
}

} // namespace footlight::runtime
