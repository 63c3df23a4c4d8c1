#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/TextEdits.h"
#include "model/runtime/scene/MediaSource.h"
#include "model/text/Fonts.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/MemberRows.h"
#include "views/inspector/SceneryProperties.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>
#include <QFontDatabase>

namespace footlight::views {

namespace {

class MemberTable : MemberRows {
    Q_DECLARE_TR_FUNCTIONS(MemberTable)

public:
    MemberTable(runtime::MediaSource& media, const std::vector<std::string>& castFonts)
        : m_media(media)
        , m_castFonts(castFonts)
    {
    }

    PropertyTable<MemberId> rows() const
    {
        PropertyTable<MemberId> table{name()};
        for (const PropertyTable<MemberId>& part :
             {shapeRows(), textRows(), motionRows(), sceneryRows(m_media), otherRows()})
            table.insert(table.end(), part.begin(), part.end());
        return table;
    }

private:
    using Shape = movie::Shape;
    using Text = movie::Text;

    static PropertyTable<MemberId> shapeRows()
    {
        const auto isLine = [](const Shape& shape) { return shape.kind == movie::ShapeKind::Line; };
        return {
            content(&Shape::kind, withChoices(makeSpec("shape", tr("Shape"), Kind::Integer, {}),
                                              {tr("Rectangle"), tr("Rounded rectangle"), tr("Oval"), tr("Line")})),
            onlyIf<Shape>(isLine, content(&Shape::lineDirection,
                                          withChoices(makeSpec("lineDirection", tr("Slope"), Kind::Integer,
                                                               tr("Which diagonal of its rectangle the line is.")),
                                                      {tr("Falling  \\"), tr("Rising  /")}))),
            onlyIf<Shape>(std::not_fn(isLine),
                          content(&Shape::filled, makeSpec("filled", tr("Filled"), Kind::Boolean, {}))),
            content(&Shape::lineSize, makeSpec("lineSize", tr("Line width"), Kind::Integer, tr("In pixels."),
                                               {Shape{}.lineSize}, {{0, 50}})),
            content(&Shape::size, sizeSpec(tr("The size of a sprite that has none of its own."))),
        };
    }

    PropertyTable<MemberId> textRows() const
    {
        return {
            words(),
            content(&Text::font, fontSpec()),
            content(&Text::fontSize, makeSpec("fontSize", tr("Font size"), Kind::Integer, tr("In pixels."),
                                              {Text{}.fontSize}, {{4, 400}})),
            content(&Text::color, makeSpec("textColor", tr("Text color"), Kind::Color, {}, {black})),
            content(&Text::bold, makeSpec("bold", tr("Bold"), Kind::Boolean, {}, {0})),
            content(&Text::italic, makeSpec("italic", tr("Italic"), Kind::Boolean, {}, {0})),
            content(&Text::underline, makeSpec("underline", tr("Underline"), Kind::Boolean, {}, {0})),
            content(&Text::alignment, withChoices(makeSpec("alignment", tr("Alignment"), Kind::Integer, {}, {0}),
                                                  {tr("Left"), tr("Center"), tr("Right")})),
            textBox(content(&Text::size, sizeSpec(tr("The box that the text is set in.")))),
            fitsHeight(content(&Text::adjustsHeight, makeSpec("adjustsHeight", tr("Fit height"), Kind::Boolean,
                                                              tr("The box grows and shrinks with the text."), {1}))),
            content(&Text::wordWrap,
                    makeSpec("wordWrap", tr("Wrap"), Kind::Boolean, tr("Long lines break at the box’s edge."), {1})),
            content(&Text::editable,
                    makeSpec("editable", tr("Editable"), Kind::Boolean, tr("The player can type in it."), {0})),
        };
    }

    static PropertyTable<MemberId> motionRows()
    {
        using Transition = movie::Transition;
        return {
            {makeSpec("loopFrames", tr("Frames"), Kind::Integer,
                      tr("How long the clip takes. More frames slow it down, and fewer speed it up.")),
             [](const movie::Movie& movie, MemberId id) {
                 const auto* loop = contentOf<movie::Clip>(movie, id);
                 return loop ? std::optional(toLiteral(loop->length())) : std::nullopt;
             },
             [](const movie::Movie& movie, MemberId id, const Literal& value) {
                 return movie::setClipLength(movie, id, fromLiteral<int>(value));
             }},
            content(&movie::Clip::loop,
                    makeSpec("loops", tr("Loop"), Kind::Boolean,
                             tr("Plays over and over. Otherwise it stays on its last frame."), {1})),
            content(&Transition::duration,
                    makeSpec("duration", tr("Duration (ms)"), Kind::Integer, tr("In milliseconds."),
                             {Transition{}.duration}, {{0, movie::maxTransitionDuration}})),
            content(&Transition::chunkSize, makeSpec("chunkSize", tr("Chunk (px)"), Kind::Integer,
                                                     tr("The side of what changes at a time. Smaller is smoother."),
                                                     {1}, {{1, movie::maxChunkSize}})),
        };
    }

    static PropertyTable<MemberId> otherRows()
    {
        return {
            content(&movie::Bitmap::smoothing,
                    withChoices(
                        makeSpec("smoothing", tr("Smoothing"), Kind::Integer,
                                 tr("How the picture is enlarged, turned and moved. Automatic keeps pixel art crisp."),
                                 {0}),
                        {tr("Automatic"), tr("Smooth"), tr("Crisp pixels")})),
            content(&movie::Sound::loop,
                    makeSpec("loop", tr("Loop"), Kind::Boolean, tr("Plays over and over until it is stopped."), {0})),
            content(&movie::Script::type,
                    withChoices(makeSpec("scriptType", tr("Kind"), Kind::Integer,
                                         tr("A behavior is attached to sprites or frames, a movie script serves the "
                                            "whole movie, and a parent script makes objects.")),
                                {tr("Behavior"), tr("Movie script"), tr("Parent script")})),
            link(),
            text(&movie::Member::comments,
                 makeSpec("comments", tr("Comments"), Kind::String,
                          tr("Your own notes, which the cast’s list shows and its filter searches."))),
        };
    }

    /// The movie with a text's box fixed as it is shown now.
    static movie::Movie withFixedBox(const movie::Movie& movie, MemberId id, runtime::MediaSource& media)
    {
        movie::Member member = *movie.member(id);
        Text& text = *member.as<Text>();
        text.size = media.naturalSize(member);
        text.adjustsHeight = false;
        return *movie.withMember(std::move(member));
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

    PropertySpec fontSpec() const
    {
        PropertySpec spec = makeSpec("font", tr("Font"), Kind::String,
                                     tr("Drop a .ttf or .otf file on the text, or on the Cast, to keep that font in "
                                        "the movie. Publishing carries every font that is used."),
                                     {std::string()});
        QSet<QString> listed;
        const auto offer = [&](const std::string& value, const QString& family, const QString& label) {
            if (const QString folded = family.toCaseFolded(); !listed.contains(folded)) {
                listed.insert(folded);
                spec.choices.push_back({{value}, label.arg(family).toStdString()});
            }
        };
        offer({}, QString::fromUtf8(QByteArrayView(text::builtInFamily)), tr("%1 (built in)"));
        for (const std::string& family : m_castFonts)
            offer(family, QString::fromStdString(family), tr("%1 (in the Cast)"));
        for (const QString& family : QFontDatabase::families()) {
            if (!QFontDatabase::isPrivateFamily(family))
                offer(family.toStdString(), family, QStringLiteral("%1"));
        }
        return spec;
    }

    static PropertySpec sizeSpec(const QString& help)
    {
        return withFormat(makeSpec("memberSize", tr("Size"), Kind::Point, help), sizeFormat);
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

    static Row name()
    {
        return {makeSpec("memberName", tr("Name"), Kind::String, tr("Scripts can find the member by this name.")),
                [](const movie::Movie& movie, MemberId id) {
                    return movie.member(id) ? std::optional(toLiteral(movie.member(id)->name)) : std::nullopt;
                },
                [](const movie::Movie& movie, MemberId id, const Literal& value) {
                    return movie::renameMember(movie, id, fromLiteral<std::string>(value));
                }};
    }

    static Row text(std::string movie::Member::* field, PropertySpec spec)
    {
        return {std::move(spec),
                [field](const movie::Movie& movie, MemberId id) {
                    return movie.member(id) ? std::optional(toLiteral(movie.member(id)->*field)) : std::nullopt;
                },
                [field](const movie::Movie& movie, MemberId id, const Literal& value) {
                    movie::Member member = *movie.member(id);
                    member.*field = fromLiteral<std::string>(value);
                    return movie.withMember(std::move(member));
                }};
    }

    static Row link()
    {
        Row row = text(&movie::Member::link,
                       makeSpec("link", tr("Linked file"), Kind::String,
                                tr("The file that this member is kept up to date with. Clear it to unlink, or choose "
                                   "another with Cast > Relink.")));
        row.get = [get = row.get](const movie::Movie& movie, MemberId id) {
            return movie.member(id) && !movie.member(id)->link.empty() ? get(movie, id) : std::nullopt;
        };
        return row;
    }

    runtime::MediaSource& m_media;
    const std::vector<std::string>& m_castFonts;
};

} // namespace

Subject memberSubject(const std::vector<MemberId>& members, runtime::MediaSource& media,
                      const std::vector<std::string>& castFonts, bool isThroughSprites)
{
    PropertyTable<MemberId> rows = MemberTable(media, castFonts).rows();
    if (isThroughSprites)
        std::erase_if(rows, [](const PropertyRow<MemberId>& row) {
            return row.spec.key == "memberName" || row.spec.key == "comments";
        });
    return tableSubject(std::move(rows), members);
}

} // namespace footlight::views
