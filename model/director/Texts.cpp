#include "model/director/Texts.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"

#include <algorithm>

namespace footlight::director {

namespace {

constexpr int usualFontSize = 12;

/// The runs are in order, and each paragraph that has a spacing of its own begins one.
void keepLineHeights(std::string_view bytes, std::vector<StoredRun>& runs)
{
    constexpr int tallestLine = 2000;
    const auto beginsParagraph = [&](const StoredRun& run) {
        return run.start <= bytes.size() && run.start > 0 && bytes[run.start - 1] == '\r';
    };
    for (auto first = runs.begin(); first != runs.end();) {
        const auto end = std::find_if(first + 1, runs.end(), beginsParagraph);
        const int height = first->lineHeight;
        const bool isEven = std::all_of(first, end, [&](const StoredRun& run) {
            return run.lineHeight == height || (run.start >= bytes.size() && run.start > 0);
        });
        for (; first != end; ++first) {
            const int spacing = first->style.lineSpacing.value_or(0);
            first->style.lineSpacing = std::clamp(spacing > 0 || !isEven ? spacing : height, 0, tallestLine);
        }
    }
}

/// So that the paragraphs after a change of style are not spaced as the one that it is in.
std::vector<StoredRun> splitAfterParagraphs(std::string_view bytes, const std::vector<StoredRun>& runs)
{
    std::vector<StoredRun> split;
    for (std::size_t index = 0; index < runs.size() && runs[index].start <= bytes.size(); ++index) {
        const std::size_t start = runs[index].start;
        const std::size_t end = index + 1 < runs.size() ? runs[index + 1].start : bytes.size();
        const std::string_view piece = bytes.substr(start, end - start);
        split.push_back(runs[index]);
        for (const std::size_t lineEnd : {piece.find('\r'), piece.rfind('\r')}) {
            const bool isInside = lineEnd != std::string_view::npos && lineEnd + 1 < piece.size();
            if (isInside && piece[lineEnd + 1] != '\n' && start + lineEnd + 1 > split.back().start) {
                split.push_back(runs[index]);
                split.back().start = start + lineEnd + 1;
            }
        }
    }
    return split;
}

void readFieldText(const MemberRecord& record, const FontMap& fonts, movie::Text& text, const Notebook& notes)
{
    constexpr std::size_t runSize = 20;
    const Reader chunk = record.media("STXT", "text");
    const Reader words = chunk.isEmpty() ? chunk : chunk.part(chunk.u32(0), chunk.u32(4));
    const Reader styles = chunk.isEmpty() ? chunk : chunk.from(chunk.u32(0) + words.size());
    std::vector<StoredRun> runs;

    for (int index = 0; styles.has(0, 2) && index < styles.u16(0); ++index) {
        const Reader run = styles.part(2 + index * runSize, runSize);
        const auto known = fonts.find(run.u16(8));
        const Font font = known != fonts.end() ? known->second : Font{{}, record.file.systemCodePage()};
        const int face = run.u8(10);
        runs.push_back({run.u32(0),
                        {0, font.name, run.u16(12) > 0 ? run.u16(12) : usualFontSize, (face & 1) != 0, (face & 2) != 0,
                         (face & 4) != 0, run.wideColor(14)},
                        font.codePage,
                        run.u16(4)});
        if (face > 7)
            notes.approximated(translated("outlined, shadowed, condensed and extended letters are plain"));
    }
    if (runs.empty())
        runs.push_back({.style = {.fontSize = usualFontSize}, .codePage = record.file.systemCodePage()});

    setStoredText(text, words.bytes(), std::move(runs), record.file.charset);
}

} // namespace

FontMap readFontMap(const SourceFile& file, int castOwner)
{
    const Reader chunk = file.container.childOrAny(castOwner, "Fmap", "list of fonts");
    FontMap fonts;
    for (std::size_t index = 0; !chunk.isEmpty() && index < chunk.u32(16); ++index) {
        constexpr std::size_t longestName = 255;
        const Reader entry = chunk.part(36 + 8 * index, 8);
        const Reader name = chunk.from(8 + chunk.u32(0) + entry.u32(0));
        const int codePage = entry.u16(4) == 2 ? Charset::windowsLatin : Charset::macRoman;
        fonts[entry.u16(6)]
            = {file.charset.decode(name.part(4, std::min(name.u32(0), longestName)).terminatedString(), codePage),
               codePage};
    }
    return fonts;
}

void setStoredText(movie::Text& text, std::string_view bytes, std::vector<StoredRun> runs, const Charset& charset)
{
    std::ranges::stable_sort(runs, {}, &StoredRun::start);
    runs.front().start = 0;
    runs = splitAfterParagraphs(bytes, runs);
    keepLineHeights(bytes, runs);
    std::vector<movie::TextRun> styles;
    int characters = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const StoredRun& run = runs[index];
        const std::size_t end = index + 1 < runs.size() ? runs[index + 1].start : bytes.size();
        std::string piece = withLineEnds(charset.decode(bytes.substr(run.start, end - run.start), run.codePage), '\n');
        std::erase(piece, '\0');
        styles.push_back(run.style);
        styles.back().start = characters;
        characters += static_cast<int>(characterCount(piece));
        text.text += piece;
    }
    movie::setStyles(text, std::move(styles));
}

void addScrollBar(movie::Text& text)
{
    text.overflow = movie::Overflow::Scroll;
    text.size.width += std::clamp(text.size.width / 23, 12, 28);
}

movie::Text readField(const MemberRecord& record, const FontMap& fonts, const Notebook& notes)
{
    const Reader& data = record.data;
    const Size inner = data.rect(14).normalized().size();
    const int alignment = data.s16(4);
    movie::Text text{.kind = movie::TextKind::Field,
                     .adjustsHeight = data.u8(3) == 0,
                     .wordWrap = (data.u8(25) & 4) == 0,
                     .alignment = alignment == 1    ? movie::Alignment::Center
                                  : alignment == -1 ? movie::Alignment::Right
                                                    : movie::Alignment::Left,
                     .background = data.wideColor(6),
                     .border = data.u8(0),
                     .margin = data.u8(1),
                     .scrollTop = std::max(data.s16(12), 0),
                     .editable = (data.u8(25) & 1) != 0};
    readFieldText(record, fonts, text, notes);
    const int frame = 2 * (text.border + text.margin);
    text.size = {inner.width + frame, inner.height + frame};
    if (data.u8(2) != 0 || data.u8(24) != 0)
        notes.approximated(translated("its shadow is not drawn"));
    if (record.type == StoredType::Field) {
        if (data.u8(3) == 1) {
            // Its rectangle is that of all its text, and the height that shows follows it.
            if (data.s16(22) > 0)
                text.size.height = data.s16(22) + frame;
            addScrollBar(text);
        }
        return text;
    }

    // A button's rectangle is that of its label.
    const int style = data.has(28, 2) ? data.u16(28) : 1;
    text.kind = style == 2   ? movie::TextKind::CheckBox
                : style == 3 ? movie::TextKind::RadioButton
                             : movie::TextKind::PushButton;
    const bool isPushButton = text.kind == movie::TextKind::PushButton;
    text.size = {text.size.width + (isPushButton ? 4 : 16), text.size.height + (isPushButton ? 4 : 0)};
    text.adjustsHeight = false;
    text.wordWrap = inner.height >= 2 * text.fontSize;
    text.editable = false;
    return text;
}

} // namespace footlight::director
