#include "app/editor/commands/ScoreEditing.h"

#include "dialogs/FormDialog.h"
#include "model/media/MediaCache.h"
#include "model/movie/clipboard/Excerpt.h"
#include "model/movie/score/ClipEdits.h"
#include "model/runtime/probe/Probe.h"
#include "views/document/Document.h"

namespace footlight::app {

namespace {

/// Painting the copy of a level must not repaint the original.
Result<movie::Placed> withOwnTileMaps(movie::Placed copies)
{
    std::map<MemberId, std::vector<SpanId>> spritesOfMap;
    for (const SpanId id : copies.spans) {
        const movie::Span& span = *copies.movie.span(id);
        if (const movie::Member* member = copies.movie.member(span.memberAt(span.start));
            member && member->as<movie::TileMap>())
            spritesOfMap[member->id].push_back(id);
    }
    for (const auto& [map, sprites] : spritesOfMap) {
        const Result<movie::Movie> own = movie::makeUnique(copies.movie, sprites);
        if (!own)
            return own.error();
        copies.movie = *own;
    }
    return copies;
}

} // namespace

movie::MemberSizer memberSizer(runtime::MediaSource& media)
{
    return [&media](const movie::Member& member) { return media.naturalSize(member); };
}

movie::TimeKeys timeKeysOf(const views::Document& document, const movie::Movie& movie, runtime::MediaSource& media)
{
    movie::TimeKeys keys;
    for (const movie::Span* span : movie.score().spans()) {
        for (const movie::Attachment& attachment : span->behaviors) {
            if (attachment.parameters.empty() || !movie.member(attachment.script) || keys.contains(attachment.script))
                continue;
            std::vector<std::string>& found = keys[attachment.script];
            const runtime::BehaviorDescription description
                = document.behaviors().describe(movie, media, attachment.script, {span->channel, span->start});
            for (const PropertySpec& spec : description.parameters) {
                if (spec.kind == PropertyKind::Frame || spec.kind == PropertyKind::Marker)
                    found.push_back(spec.key);
            }
        }
    }
    return keys;
}

std::optional<movie::Period> selectedFrames(const views::Selection& selection)
{
    if (!selection.frames)
        return std::nullopt;
    return movie::Period{selection.frames->first, selection.frames->last};
}

Result<Outcome> selecting(const Result<movie::Movie>& edited, views::Selection selection)
{
    if (!edited)
        return edited.error();
    return Outcome{*edited, std::move(selection)};
}

Result<Outcome> selecting(const Result<movie::Placed>& placed)
{
    if (!placed)
        return placed.error();
    return Outcome{placed->movie, {.spans = placed->spans}};
}

bool applyOutcome(views::Document& document, const QString& title, const Result<Outcome>& outcome)
{
    if (outcome)
        return document.apply(title, outcome->movie, outcome->selection);
    document.refuse(outcome.error());
    return false;
}

void duplicateFrames(views::Document& document, media::MediaCache& media, const QString& title, movie::Period frames)
{
    const movie::Movie movie = document.settle();
    const movie::MemberSizer sizer = memberSizer(media);
    const movie::TimeKeys keys = timeKeysOf(document, movie, media);
    auto copies = movie::pasteSpans(movie, movie::excerptOfFrames(movie, frames, sizer), movie::Origin::SameMovie,
                                    frames.last + 1, {movie::Crowding::InsertFrames, false, sizer, keys, keys});
    if (copies)
        copies = withOwnTileMaps(*copies);
    if (applyOutcome(document, title, selecting(copies)))
        document.setFrame(frames.last + 1);
}

void inquire(views::Document& document, media::MediaCache& media, QWidget* window, Inquiry inquiry)
{
    const auto values = std::make_shared<views::Values>();
    for (const PropertySpec& spec : inquiry.specs)
        values->push_back(spec.defaultValue);
    const Result<Outcome> first = inquiry.edit(document.settledMovie(), *values);
    if (!first) {
        document.refuse(first.error());
        return;
    }
    const auto read = [values, specs = inquiry.specs](const movie::Movie&) {
        std::vector<views::Field> fields;
        fields.reserve(specs.size());
        for (const PropertySpec& spec : specs)
            fields.push_back({spec, {values->at(fields.size())}, {spec.defaultValue}});
        return fields;
    };
    const auto write = [&document, values, inquiry](const movie::Movie&,
                                                    const std::vector<views::Change>& changes) -> Result<movie::Movie> {
        views::Values wanted = *values;
        for (const views::Change& change : changes)
            wanted.at(std::ranges::find(inquiry.specs, change.key, &PropertySpec::key) - inquiry.specs.begin())
                = change.values.front();
        const Result<Outcome> outcome = inquiry.edit(document.settledMovie(), wanted);
        if (!outcome)
            return outcome.error();
        *values = std::move(wanted);
        document.preview(outcome->movie, outcome->selection);
        return outcome->movie;
    };
    auto* dialog = new dialogs::FormDialog(document, media,
                                           {std::move(inquiry.heading),
                                            std::move(inquiry.note),
                                            inquiry.title,
                                            {read, write},
                                            first->movie,
                                            first->selection},
                                           window);
    dialog->setObjectName(inquiry.name);
    dialog->setWindowTitle(inquiry.title);
    dialog->open();
}

} // namespace footlight::app
