#include "model/director/TextFit.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/media/InstalledFonts.h"
#include "model/movie/TextRuns.h"
#include "model/text/TextLayout.h"

namespace footlight::director {

namespace {

class TextFitter {
public:
    explicit TextFitter(Draft& draft)
        : m_draft(draft)
    {
    }

    void run()
    {
        const movie::Movie original = m_draft.movie;
        for (const movie::Member* member : original.members()) {
            const auto* text = member->as<movie::Text>();
            if (!text || !reportStandIns(*text))
                continue;
            m_draft.advance();
            if (std::optional<movie::Text> smaller = fitted(*text)) {
                movie::Member changed = *member;
                changed.content = *std::move(smaller);
                if (m_draft.movie.put(std::move(changed)))
                    m_draft.notesOn(*member).approximated(
                        translated("its letters are smaller, so that they fit in the font that stands in"));
            }
        }
    }

private:
    /// Gives whether there are any.
    bool reportStandIns(const movie::Text& text)
    {
        constexpr std::size_t mostFonts = 500;
        bool hasAny = false;
        for (const movie::TextRun& style : movie::stylesSplitAt(text, 0, 0)) {
            const std::string name = foldCase(style.font);
            if (!m_isReplaced.contains(name) && m_isReplaced.size() < mostFonts)
                m_isReplaced[name] = reportStandIn(style.font, text.fonts);
            hasAny = hasAny || (m_isReplaced.contains(name) && m_isReplaced.at(name));
        }
        return hasAny;
    }

    bool reportStandIn(const std::string& name, const movie::CastFonts& cast)
    {
        const text::SharedFace face = m_typesetter.fonts().choose({.font = name}, cast).face;
        const auto isItsFile = [&](const movie::CastFonts::Entry& entry) { return entry.file.bytes == face->bytes(); };
        if (face->answersTo(name) || std::ranges::any_of(cast.entries(), isItsFile))
            return false;
        if (!name.empty())
            m_draft.notesOn(translated("the font “%1”", name))
                .approximated(translated("it is not installed, so “%1” stands in", face->family()));
        return true;
    }

    /// Half a line too much is only a taller font, and not another line.
    bool fits(const movie::Text& text)
    {
        movie::Text box = text;
        box.text.erase(box.text.find_last_not_of("\n ") + 1);
        box.adjustsHeight = false;
        return text::TextLayout(box, m_typesetter).hiddenHeight() <= text::largestSizeIn(text) / 2;
    }

    /// None if it fits already, or if it is too far from that for the font to be the cause.
    std::optional<movie::Text> fitted(const movie::Text& text)
    {
        constexpr std::size_t longestText = 4000;
        if (!text.wordWrap || movie::scrolls(text) || text.text.size() > longestText || fits(text))
            return std::nullopt;
        for (const int percent : {95, 90, 85, 80, 75}) {
            movie::Text smaller = text;
            movie::restyleLetters(smaller, {}, [&](movie::TextRun& style) {
                constexpr int leastReadable = 8;
                style.fontSize = std::max(style.fontSize * percent / 100, std::min(style.fontSize, leastReadable));
            });
            // Lines that merely became lower were too many for the box in Director as well.
            if (fits(smaller) && lineCountOf(smaller) < lineCountOf(text))
                return smaller;
        }
        return std::nullopt;
    }

    int lineCountOf(movie::Text text)
    {
        static constexpr int step = 1000;
        movie::restyleLetters(text, {}, [](movie::TextRun& style) { style.lineSpacing = step; });
        return text::TextLayout(text, m_typesetter).caretRect(static_cast<int>(text.text.size())).top / step + 1;
    }

    Draft& m_draft;
    media::InstalledFonts m_installed;
    text::Typesetter m_typesetter{m_installed};
    std::map<std::string, bool> m_isReplaced;
};

} // namespace

void fitTexts(Draft& draft)
{
    // A program that only reads files has no fonts.
    if (!media::InstalledFonts().builtIn(false, false)->empty())
        TextFitter(draft).run();
}

} // namespace footlight::director
