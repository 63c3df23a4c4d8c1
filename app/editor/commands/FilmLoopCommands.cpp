#include "app/editor/commands/FilmLoopCommands.h"

#include "app/editor/commands/ScoreEditing.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/FilmLoops.h"
#include "model/movie/score/SpanCommands.h"
#include "model/runtime/scene/DisplayList.h"
#include "views/document/Document.h"
#include "views/drops/Placing.h"
#include "views/form/PropertyTable.h"

#include <QCoreApplication>
#include <QLocale>

namespace footlight::app {

namespace {

struct FilmLoopWords {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::FilmLoopCommands)

public:
    static QString leftOut(const movie::Movie& movie, const std::vector<SpanId>& spans)
    {
        QStringList names;
        const auto note = [&](MemberId id, const QString& pattern) {
            if (const movie::Member* member = movie.member(id))
                names << pattern.arg(QString::fromStdString(member->displayName()));
        };
        for (const movie::Span& span : movie::spansWithIds(movie, spans)) {
            for (const movie::Attachment& attachment : span.behaviors)
                note(attachment.script, tr("the behavior “%1”"));
            if (!span.isSprite())
                note(span.memberAt(span.start),
                     isSoundChannel(span.channel) ? tr("the sound “%1”") : tr("the transition “%1”"));
            if (span.channel == tempoChannel)
                names << tr("the tempo");
        }
        names.removeDuplicates();
        if (names.isEmpty())
            return tr("A film loop holds pictures and their motion, but no behaviors or sounds.");
        return tr("A film loop holds only pictures and their motion, so it leaves out %1.")
            .arg(QLocale().createSeparatedList(names));
    }

    static std::vector<PropertySpec> specs(const movie::Movie& movie)
    {
        const std::string name = movie::unusedMemberName(movie, tr("Film Loop").toStdString());
        PropertySpec target
            = views::makeSpec("target", tr("Store in"), PropertyKind::Integer,
                              tr("A film loop that is there already changes wherever it is used."), {0});
        target.choices = {{{0}, tr("A new member").toStdString()}};
        for (const movie::Member* member : movie.members()) {
            if (member->as<movie::FilmLoop>())
                target.choices.push_back({{static_cast<int>(member->id.value)}, member->displayName()});
        }
        std::vector<PropertySpec> found{
            views::makeSpec("name", tr("Name"), PropertyKind::String, tr("The name of the new member."), {name}),
            views::makeSpec("replace", tr("Replace selection"), PropertyKind::Boolean,
                            tr("One sprite of the film loop takes the place of the selected sprites."), {0})};
        if (target.choices.size() > 1)
            found.push_back(std::move(target));
        return found;
    }
};

Rect paintedBounds(const movie::Movie& movie, runtime::MediaSource& media, const movie::Span& sprite, Frame frame)
{
    const std::optional<runtime::DisplayItem> item = runtime::authoredItem(movie, media, sprite, frame);
    if (!item)
        return {};
    const auto* shape = item->member->as<movie::Shape>();
    const int reach = shape && shape->kind == movie::ShapeKind::Line ? (shape->lineSize + 1) / 2 : 0;
    const Rect rect = item->bounds();
    return {rect.left - reach, rect.top - reach, rect.right + reach, rect.bottom + reach};
}

} // namespace

void makeFilmLoop(views::Document& document, media::MediaCache& media, QWidget* window)
{
    const movie::Movie movie = document.movie();
    const views::Selection& selection = document.selection();
    const movie::MemberSizer sizer = memberSizer(media);
    const Result<movie::PackedSprites> packed = movie::packSprites(
        movie, selection.spans, selectedFrames(selection), sizer,
        [&](const movie::Span& sprite, Frame frame) { return paintedBounds(movie, media, sprite, frame); });
    const auto edit = [packed, sizer](const movie::Movie& before, const views::Values& values) -> Result<Outcome> {
        if (!packed)
            return packed.error();
        MemberId id{values.size() > 2 ? views::fromLiteral<std::uint32_t>(values[2]) : 0};
        Result<movie::Movie> stored = before;
        if (id) {
            stored = movie::refillFilmLoop(before, id, *packed);
        } else {
            const auto added = movie::addMember(
                before, {.name = views::fromLiteral<std::string>(values[0]), .content = packed->loop});
            stored = added ? Result<movie::Movie>(added->movie) : added.error();
            id = before.nextMemberId();
        }
        if (stored && views::fromLiteral<bool>(values[1]))
            return selecting(movie::replaceByFilmLoop(*stored, *packed, id, sizer));
        return selecting(stored, {.members = {id}});
    };
    const movie::Period period = packed ? packed->period : movie::Period();
    inquire(document, media, window,
            {"filmLoopDialog", FilmLoopWords::tr("Insert Film Loop"),
             FilmLoopWords::tr("A film loop of frames %1–%2").arg(period.first).arg(period.last),
             FilmLoopWords::leftOut(movie, selection.spans), FilmLoopWords::specs(movie), edit});
}

bool isFilmLoopSelected(const views::Document& document)
{
    const movie::Movie& movie = document.movie();
    const views::Selection& selection = document.selection();
    if (selection.spans.size() + selection.members.size() != 1)
        return false;
    const movie::Member* member = movie.member(
        selection.spans.empty() ? selection.members[0] : movie.span(selection.spans[0])->keyframes[0].pose.member);
    return member && member->as<movie::FilmLoop>();
}

void unpackSelectedFilmLoop(views::Document& document)
{
    const movie::Movie& movie = document.movie();
    const views::Selection& selection = document.selection();
    applyOutcome(document, FilmLoopWords::tr("Unpack Film Loop"),
                 selecting(selection.spans.empty() ? movie::unpackFilmLoop(movie, selection.members.front(),
                                                                           movie::frontCell(movie, document.frame()),
                                                                           views::stageCenter(movie))
                                                   : movie::unpackSprite(movie, selection.spans.front())));
}

void placeSelectedInTime(views::Document& document, media::MediaCache& media)
{
    const movie::Movie& movie = document.movie();
    Point loc = views::stageCenter(movie);
    for (const MemberId id : document.selection().members) {
        if (const movie::Member* member = movie.member(id); member && isVisual(member->type())) {
            const Size size = media.naturalSize(*member);
            loc = loc - Point{size.width / 2, size.height / 2} + member->regPoint(size);
            break;
        }
    }
    applyOutcome(document, FilmLoopWords::tr("Cast to Time"),
                 selecting(movie::castToTime(movie, document.selection().members, document.frame(), loc)));
}

} // namespace footlight::app
