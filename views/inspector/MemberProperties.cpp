#include "model/movie/cast/CastEdits.h"
#include "model/runtime/scene/MediaSource.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/ButtonProperties.h"
#include "views/inspector/MemberRows.h"
#include "views/inspector/SceneryProperties.h"
#include "views/inspector/Subjects.h"
#include "views/inspector/TextProperties.h"
#include "views/inspector/VectorProperties.h"
#include "views/inspector/VideoProperties.h"

#include <QCoreApplication>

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
             {shapeRows(), vectorRows(m_media), textRows(m_media, m_castFonts), buttonRows(m_media), videoRows(m_media),
              motionRows(), sceneryRows(m_media), otherRows()})
            table.insert(table.end(), part.begin(), part.end());
        return table;
    }

private:
    using Shape = movie::Shape;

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

    static PropertySpec sizeSpec(const QString& help)
    {
        return withFormat(makeSpec("memberSize", tr("Size"), Kind::Point, help), sizeFormat);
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
