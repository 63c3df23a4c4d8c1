#include "model/base/Translation.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Vm.h"

#include <ranges>

namespace footlight::lingo {

namespace {

/// How frames are counted, from the arguments that both conversions share.
struct TimecodeStyle {
    TimecodeStyle(Vm& vm, Arguments in)
        : tempo(toInteger(vm, in[1]))
        , isDropFrame(isTrue(in[2]))
        , isInHundredths(isTrue(in[3]))
    {
        if (tempo < 1)
            failExpected(vm, translated("a tempo of at least 1"), in[1]);
    }

    /// NTSC video runs just under 30 frames a second. To keep up with the clock, its time code skips two numbers at the
    /// start of every minute but each tenth.
    bool skipsNumbers() const { return isDropFrame && tempo == 30; }

    int tempo;
    bool isDropFrame;
    bool isInHundredths;
};

std::string timecodePart(std::int64_t number)
{
    return (number < 10 ? "0" : "") + std::to_string(number);
}

Value timecodeOfFrames(Vm& vm, Arguments in)
{
    const TimecodeStyle style(vm, in);
    const std::int64_t given = toInteger(vm, in[0]);
    std::int64_t frames = std::abs(given);
    if (style.skipsNumbers()) {
        constexpr int perShortMinute = 60 * 30 - 2;
        constexpr int perTenMinutes = 10 * perShortMinute + 2;
        frames += 18 * (frames / perTenMinutes) + 2 * ((frames % perTenMinutes - 2) / perShortMinute);
    }
    const std::int64_t seconds = frames / style.tempo;
    const std::int64_t rest = frames % style.tempo;
    const std::int64_t hundredths = std::min<std::int64_t>((rest * 100 + style.tempo / 2) / style.tempo, 99);
    return vm.string((given < 0 ? "-" : " ") + timecodePart(seconds / 3600) + ':' + timecodePart(seconds / 60 % 60)
                     + ':' + timecodePart(seconds % 60) + '.' + timecodePart(style.isInHundredths ? hundredths : rest)
                     + (style.isDropFrame ? 'd' : ' '));
}

Value framesOfTimecode(Vm& vm, Arguments in)
{
    TimecodeStyle style(vm, in);
    std::string text(toString(vm, in[0]).view());
    style.isDropFrame = std::erase(text, 'd') + std::erase(text, 'D') > 0 || style.isDropFrame;
    const bool isNegative = std::erase(text, '-') > 0;
    const auto number = [&](std::string_view digits) {
        const std::optional<Value> parsed = parseNumber(digits);
        if (!parsed || !parsed->isInteger())
            failExpected(vm, translated("a time such as \"1:30:00.15\""), in[0]);
        return parsed->asNumber();
    };
    const std::size_t dot = text.find('.');
    double seconds = 0;
    for (const auto part : std::views::split(std::string_view(text).substr(0, dot), ':'))
        seconds = seconds * 60 + number({part.begin(), part.end()});
    const double rest = dot == std::string::npos ? 0 : number(std::string_view(text).substr(dot + 1));
    const int minutes = roundToInteger(seconds) / 60;
    const int skipped = style.skipsNumbers() ? 2 * (minutes - minutes / 10) : 0;
    const int frames
        = roundToInteger(seconds * style.tempo + (style.isInHundredths ? rest * style.tempo / 100 : rest) - skipped);
    return Value::integer(isNegative ? -frames : frames);
}

constexpr auto timecodeFunctions = yielding<Builtin>({
    {"framesToHMS", "frames, tempo, [dropFrame, hundredths]",
     "So many frames as a time such as \" 00:01:30.10 \", which ends in frames or in hundredths of a second.",
     timecodeOfFrames},
    {"HMStoFrames", "time, tempo, [dropFrame, hundredths]", "The frames in such a time.", framesOfTimecode},
});

} // namespace

void addTimecodeBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Time codes", Type::Void, timecodeFunctions});
}

} // namespace footlight::lingo
