#include "views/inspector/TextProperties.h"

#include "model/movie/TextRuns.h"
#include "model/movie/score/TextEdits.h"
#include "model/runtime/scene/MediaSource.h"
#include "views/inspector/MemberRows.h"
#include "views/stage/TextFonts.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace footlight::views {

namespace {

class TextTable : MemberRows {
    Q_DECLARE_TR_FUNCTIONS(TextTable)

public:
    explicit TextTable(runtime::MediaSource& media)
        : m_media(media)
    {
    }

    PropertyTable<MemberId> rows(const std::vector<std::string>& castFonts) const
    {
        const auto isRunningText = [](const Text& text) { return text.kind <= movie::TextKind::Field; };
        return {
            words(),
            content(&Text::font, fontSpec(castFonts)),
            fontSize(),
            content(&Text::color, makeSpec("textColor", tr("Text color"), Kind::Color, {}, {black})),
            content(&Text::bold, makeSpec("bold", tr("Bold"), Kind::Boolean, {}, {0})),
            content(&Text::italic, makeSpec("italic", tr("Italic"), Kind::Boolean, {}, {0})),
            content(&Text::underline, makeSpec("underline", tr("Underline"), Kind::Boolean, {}, {0})),
            onlyIf<Text>(
                [](const Text& text) { return text.kind != movie::TextKind::PushButton; },
                content(&Text::alignment, withChoices(makeSpec("alignment", tr("Alignment"), Kind::Integer, {}, {0}),
                                                      {tr("Left"), tr("Center"), tr("Right"), tr("Justified")}))),
            content(&Text::lineSpacing,
                    makeSpec("lineSpacing", tr("Line spacing"), Kind::Integer,
                             tr("Pixels from one line to the next, or 0 for the font’s own spacing."), {0},
                             {{0, 400}})),
            onlyIf<Text>(isRunningText,
                         content(&Text::list, withChoices(makeSpec("list", tr("List"), Kind::Integer, {}, {0}),
                                                          {tr("None"), tr("Bullets"), tr("Numbers")}))),
            onlyIf<Text>(isRunningText, tabs()),
            textBox(content(&Text::size, withFormat(makeSpec("memberSize", tr("Size"), Kind::Point,
                                                             tr("The box that the text is set in.")),
                                                    sizeFormat))),
            fitsHeight(content(&Text::adjustsHeight, makeSpec("adjustsHeight", tr("Fit height"), Kind::Boolean,
                                                              tr("The box grows and shrinks with the text."), {1}))),
            fitsWidth(),
            overflow(),
            content(&Text::wordWrap,
                    makeSpec("wordWrap", tr("Wrap"), Kind::Boolean, tr("Long lines break at the box’s edge."), {1})),
            content(&Text::editable,
                    makeSpec("editable", tr("Editable"), Kind::Boolean, tr("The player can type in it."), {0})),
        };
    }

private:
    using Text = movie::Text;

    /// The movie with a text's box fixed as it is shown now.
    static movie::Movie withFixedBox(const movie::Movie& movie, MemberId id, runtime::MediaSource& media)
    {
        movie::Member member = *movie.member(id);
        Text& text = *member.as<Text>();
        text.size = media.naturalSize(member);
        text.adjustsHeight = false;
        return *movie.withMember(std::move(member));
    }

    /// Ends a box above the Stage's foot, where its handle can be reached.
    static movie::Movie withBoxOnStage(const movie::Movie& movie, MemberId id)
    {
        constexpr int margin = 20;
        movie::Member member = *movie.member(id);
        Text& text = *member.as<Text>();
        for (const movie::Span* sprite : movie::spritesShowing(movie, id)) {
            const int room = movie.settings().stageSize.height - sprite->keyframes.front().pose.loc.y;
            if (text.size.height > room && room > margin + 2 * text.fontSize)
                text.size.height = room - margin;
        }
        return *movie.withMember(std::move(member));
    }

    /// That of the first letter. Other sizes, the line spacing and the tab stops keep in proportion.
    static Row fontSize()
    {
        Row row = content(&Text::fontSize, makeSpec("fontSize", tr("Font size"), Kind::Integer, tr("In pixels."),
                                                    {Text{}.fontSize}, {{4, 400}}));
        row.set = [](const movie::Movie& movie, MemberId id, const Literal& value) {
            Text text = *contentOf<Text>(movie, id);
            const double scale = 1.0 * fromLiteral<int>(value) / std::max(text.fontSize, 1);
            const int ownSpacing = text.lineSpacing;
            movie::restyleLetters(text, {}, [&](movie::TextRun& style) {
                style.lineSpacing = toCoordinate(style.lineSpacing.value_or(ownSpacing) * scale);
                style.fontSize
                    = std::clamp(toCoordinate(style.fontSize * scale), 1, std::max(fromLiteral<int>(value), 400));
            });
            for (movie::TabStop& stop : text.tabs)
                stop.position = toCoordinate(stop.position * scale);
            return movie::rewriteText(movie, id, std::move(text));
        };
        return row;
    }

    /// Shows the height that the box has, not the one that it would have without Fit height. Typing another fixes it.
    Row textBox(Row row) const
    {
        row.get = [&media = m_media](const movie::Movie& movie, MemberId id) {
            return contentOf<Text>(movie, id) ? std::optional(toLiteral(media.naturalSize(*movie.member(id))))
                                              : std::nullopt;
        };
        row.set = [set = row.set, &media = m_media](const movie::Movie& movie, MemberId id, const Literal& value) {
            const bool keepsHeight = fromLiteral<Size>(value).height == media.naturalSize(*movie.member(id)).height;
            return set(keepsHeight ? movie : withFixedBox(movie, id, media), id, value);
        };
        return row;
    }

    /// Turning it off leaves the box as it is shown.
    Row fitsHeight(Row row) const
    {
        row.set = [set = row.set, &media = m_media](const movie::Movie& movie, MemberId id, const Literal& value) {
            return set(fromLiteral<bool>(value) ? movie : withFixedBox(movie, id, media), id, value);
        };
        return row;
    }

    /// Turning it off leaves the box as wide as it is shown.
    Row fitsWidth() const
    {
        const auto mayFit = [](const Text& text) { return text.kind == movie::TextKind::Text && text.adjustsHeight; };
        return onlyIf<Text>(
            mayFit,
            {makeSpec("fitsWidth", tr("Fit width"), Kind::Boolean, tr("The box is as wide as its longest line."), {0}),
             [](const movie::Movie& movie, MemberId id) {
                 return toLiteral(movie::fitsWidth(*contentOf<Text>(movie, id)));
             },
             [&media = m_media](const movie::Movie& movie, MemberId id, const Literal& value) {
                 movie::Member member = *movie.member(id);
                 member.as<Text>()->size.width = fromLiteral<bool>(value) ? 0 : media.naturalSize(member).width;
                 return movie.withMember(std::move(member));
             }});
    }

    /// In the order of movie::Alignment.
    static QStringList tabKinds() { return {tr("left"), tr("center"), tr("right")}; }

    static Result<std::vector<movie::TabStop>> readTabs(const QString& typed)
    {
        static const QRegularExpression between("[,;]");
        static const QRegularExpression parts(R"(^(\d{1,4})\s*(?:px)?\s*(.*)$)");
        std::vector<movie::TabStop> stops;
        for (const QString& item : typed.simplified().split(between, Qt::SkipEmptyParts)) {
            const QRegularExpressionMatch found = parts.match(item.trimmed());
            const qsizetype kind = found.captured(2).isEmpty() ? 0 : tabKinds().indexOf(found.captured(2).toLower());
            if (!found.hasMatch() || kind < 0)
                return Error{tr("“%1” is not a tab stop. Type them like this: 120, 240 center, 400 right")
                                 .arg(item.trimmed().left(40))
                                 .toStdString()};
            if (stops.size() == movie::mostTabStops)
                return Error{tr("A text can have up to %1 tab stops.").arg(movie::mostTabStops).toStdString()};
            stops.push_back({found.captured(1).toInt(), static_cast<movie::Alignment>(kind)});
        }
        std::ranges::stable_sort(stops, {}, &movie::TabStop::position);
        return stops;
    }

    static Row tabs()
    {
        return {
            makeSpec(
                "tabs", tr("Tab stops"), Kind::String,
                tr("Pixels from the left, as in: 120, 240 center, 400 right. Past the last, there is one every 80."),
                {std::string()}),
            [](const movie::Movie& movie, MemberId id) {
                QStringList stops;
                for (const movie::TabStop& stop : contentOf<Text>(movie, id)->tabs) {
                    const int kind = static_cast<int>(stop.alignment);
                    stops << QString::number(stop.position) + (kind > 0 ? u' ' + tabKinds().value(kind) : QString());
                }
                return toLiteral(stops.join(", ").toStdString());
            },
            [](const movie::Movie& movie, MemberId id, const Literal& value) -> Result<movie::Movie> {
                const auto stops = readTabs(QString::fromStdString(fromLiteral<std::string>(value)));
                if (!stops)
                    return stops.error();
                movie::Member member = *movie.member(id);
                member.as<Text>()->tabs = *stops;
                return movie.withMember(std::move(member));
            }};
    }

    /// A box cannot have too much text while its height follows the text, so choosing for that fixes the box.
    Row overflow() const
    {
        Row row
            = content(&Text::overflow,
                      withChoices(makeSpec("overflow", tr("If too long"), Kind::Integer,
                                           tr("What a box of a fixed height does with text that it has no room for. "
                                              "Buttons do not scroll."),
                                           {0}),
                                  {tr("Cut off"), tr("Scroll"), tr("Shrink to fit")}));
        row.set = [set = row.set, &media = m_media](const movie::Movie& movie, MemberId id, const Literal& value) {
            const bool keepsBox = fromLiteral<int>(value) == 0 || !contentOf<Text>(movie, id)->adjustsHeight;
            return set(keepsBox ? movie : withBoxOnStage(withFixedBox(movie, id, media), id), id, value);
        };
        return row;
    }

    static PropertySpec fontSpec(const std::vector<std::string>& castFonts)
    {
        PropertySpec spec = makeSpec("font", tr("Font"), Kind::String,
                                     tr("Drop a .ttf or .otf file on the text, or on the Cast, to keep that font in "
                                        "the movie. Publishing carries every font that is used."),
                                     {std::string()});
        const QList<FontChoice> fonts = fontChoices(castFonts);
        spec.choices.reserve(fonts.size());
        for (const FontChoice& font : fonts)
            spec.choices.push_back({{font.value}, font.label.toStdString()});
        return spec;
    }

    static Row words()
    {
        const QString help = tr("A variable’s name in braces, as in {score}, shows its value while the movie plays.");
        Row row = content(&Text::text, withFormat(makeSpec("text", tr("Text"), Kind::String, help), paragraphFormat));
        row.set = [](const movie::Movie& movie, MemberId id, const Literal& value) {
            return movie::retypeText(movie, id, fromLiteral<std::string>(value));
        };
        return row;
    }

    runtime::MediaSource& m_media;
};

} // namespace

PropertyTable<MemberId> textRows(runtime::MediaSource& media, const std::vector<std::string>& castFonts)
{
    return TextTable(media).rows(castFonts);
}

} // namespace footlight::views
