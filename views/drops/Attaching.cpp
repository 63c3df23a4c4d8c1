#include "views/drops/Attaching.h"

#include "model/base/Unicode.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/Stacking.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/probe/BehaviorDescriber.h"
#include "views/common/MemberLooks.h"
#include "views/drops/LibraryNeeds.h"
#include "views/drops/Placing.h"
#include "views/drops/WantedSprites.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

std::vector<const movie::Span*> spritesInFrames(const movie::Movie& movie, movie::Period frames)
{
    std::vector<const movie::Span*> sprites;
    for (Channel channel = 1, last = movie.score().lastChannel(); channel <= last; ++channel) {
        for (const SpanId id : movie::spansBetween(movie, channel, frames.first, frames.last))
            sprites.push_back(movie.span(id));
    }
    return sprites;
}

/// Where the sprite's scene should wait. None if the designer has given the scene another ending.
std::optional<Frame> frameToHold(const movie::Movie& movie, const movie::Span& sprite, Frame playhead)
{
    const movie::Period scene = movie::sceneAt(movie, std::clamp(playhead, sprite.start, sprite.end));
    const auto waits = [&](SpanId id) { return movie.span(id)->tempo.kind != movie::TempoCue::Kind::Rate; };
    if (!movie::spansBetween(movie, scriptChannel, scene.first, scene.last).empty()
        || std::ranges::any_of(movie::spansBetween(movie, tempoChannel, scene.first, scene.last), waits)
        || movie.score().channelSettings(scriptChannel).locked)
        return std::nullopt;
    // A movie of one scene goes round by itself, and what is animated in it is meant to.
    const bool isOnlyScene = scene.length() >= movie.score().lastFrame();
    for (const movie::Span* other : spritesInFrames(movie, scene)) {
        if (std::min(other->end, scene.last) > sprite.end || (isOnlyScene && other->keyframes.size() > 1))
            return std::nullopt;
    }
    return std::min(sprite.end, scene.last);
}

class Attacher {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::Attacher)

public:
    Attacher(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie, runtime::MediaSource& media,
             AttachRequest request)
        : m_behaviors(behaviors)
        , m_media(media)
        , m_request(std::move(request))
        , m_result{{movie}}
    {
    }

    Result<Attaching> run()
    {
        const runtime::DropHints hints
            = runtime::dropHintsOf(movie(), m_media, m_request.script, placement(), m_request.spot);
        const bool makesSprite = m_request.makesSprite && hints.ownSprite;
        if (makesSprite && hints.ownSprite) {
            const Result<SpanId> own = addSprite(*hints.ownSprite);
            if (!own)
                return own.error();
            m_request.spans = {*own};
        }
        const Result<movie::AttachedBehavior> attached
            = m_request.spans.empty() ? movie::attachToFrame(movie(), m_request.frame, m_request.script)
                                      : movie::attachToSpans(movie(), m_request.spans, m_request.script);
        if (!attached)
            return attached.error();
        m_result.attached = *attached;
        if (makesSprite)
            movie() = *movie::setParameters(movie(), attached->refs, hints.values);
        if (m_request.isFromLibrary)
            fetchNamedMedia(m_request.script);
        if (isSpriteChannel(placement().channel))
            addCompany(hints);
        return m_result;
    }

private:
    movie::Movie& movie() { return m_result.attached.movie; }

    runtime::Placement placement()
    {
        return m_request.spans.empty() ? runtime::Placement{scriptChannel, m_request.frame}
                                       : placementOf(*movie().span(m_request.spans.front()), m_request.frame);
    }

    /// That of the sprite that was dropped on, or else of the scene's backdrop.
    movie::Period periodOfNewSprites()
    {
        const Frame frame = placement().frame;
        const std::vector<const movie::Span*> present = isSpriteChannel(placement().channel)
                                                            ? std::vector{movie().span(m_request.spans.front())}
                                                            : spritesInFrames(movie(), {frame, frame});
        if (present.empty())
            return {frame, frame + movie::lengthWithinScene(movie(), frame, movie::defaultSpriteLength) - 1};
        const movie::Period scene = movie::sceneAt(movie(), frame);
        return {std::max(present.front()->start, scene.first), std::min(present.front()->end, scene.last)};
    }

    Result<SpanId> addSprite(const runtime::WantedSprite& wanted)
    {
        const Result<movie::Placed> placed
            = placeWantedSprite(movie(), m_media, wanted, periodOfNewSprites(), m_request.spot);
        if (!placed)
            return placed.error();
        movie() = placed->movie;
        m_result.brought << tr("the sprite “%1”").arg(spriteTitle(movie(), *movie().span(placed->spans.front())));
        return placed->spans.front();
    }

    void fetchNamedMedia(MemberId script)
    {
        const LibraryNeeds found = withLibraryNeeds(m_behaviors, movie(), m_media, script, placement());
        movie() = found.movie;
        m_result.missing += found.missing;
    }

    /// None if neither the cast nor the Library has it.
    MemberId behaviorNamed(const std::string& name)
    {
        if (const movie::Member* own = movie().memberNamed(name); own && own->isScript(movie::ScriptType::Behavior))
            return own->id;
        const Result<movie::AddedMember> added
            = fetchFromLibrary(movie(), QString::fromStdString(name), MemberType::Script);
        if (!added) {
            m_result.missing << QString::fromStdString(name);
            return {};
        }
        movie() = added->movie;
        fetchNamedMedia(added->id);
        return added->id;
    }

    bool adoptWithDefaults(const Result<movie::AttachedBehavior>& attached)
    {
        if (attached)
            movie() = withInitialValues(m_behaviors, m_media, *attached, m_request.frame);
        return static_cast<bool>(attached);
    }

    void addCompany(const runtime::DropHints& hints)
    {
        const Frame frame = placement().frame;
        for (const std::string& name : hints.pictures) {
            if (movie().memberNamed(name))
                continue;
            if (const auto added = fetchFromLibrary(movie(), QString::fromStdString(name), MemberType::Bitmap))
                movie() = added->movie;
            else
                m_result.missing << QString::fromStdString(name);
        }
        for (const runtime::WantedSprite& wanted : hints.otherSprites) {
            const auto isIt = [&](const movie::Span* span) {
                return equalFolded(spriteTitle(movie(), *span).toStdString(), wanted.name);
            };
            const std::vector<const movie::Span*> present = spritesInFrames(movie(), {frame, frame});
            if (std::ranges::any_of(present, isIt))
                continue;
            // A box is a track or a panel, which must not hide its knob.
            const bool goesBehind = wanted.shows == Literal{Literal::Symbol{"box"}} && !present.empty()
                                    && present.back()->id == m_request.spans.front();
            const Result<SpanId> added = addSprite(wanted);
            if (!added)
                m_result.missing << QString::fromStdString(wanted.name);
            else if (const auto stacked = movie::restackSprites(movie(), {&*added, 1}, movie::Restack::Backward);
                     stacked && goesBehind)
                movie() = *stacked;
        }
        for (const std::string& name : hints.behaviors) {
            std::vector<SpanId> lacking = m_request.spans;
            std::erase_if(lacking,
                          [&](SpanId id) { return movie::hasBehaviorNamed(movie(), *movie().span(id), name); });
            if (const MemberId script = lacking.empty() ? MemberId() : behaviorNamed(name);
                script && adoptWithDefaults(movie::attachToSpans(movie(), lacking, script)))
                m_result.brought << tr("the behavior “%1”").arg(QString::fromStdString(name));
        }
        const std::optional<Frame> hold
            = hints.holds ? frameToHold(movie(), *movie().span(m_request.spans.front()), frame) : std::nullopt;
        if (const MemberId script = hold ? behaviorNamed("Hold on Current Frame") : MemberId();
            hold && script && adoptWithDefaults(movie::attachToFrame(movie(), *hold, script)))
            m_result.brought << tr("a hold on frame %1").arg(*hold);
    }

    runtime::BehaviorDescriber& m_behaviors;
    runtime::MediaSource& m_media;
    AttachRequest m_request;
    Attaching m_result;
};

} // namespace

Result<Attaching> attachWithNeeds(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                                  runtime::MediaSource& media, const AttachRequest& request)
{
    return Attacher(behaviors, movie, media, request).run();
}

movie::Movie withInitialValues(runtime::BehaviorDescriber& behaviors, runtime::MediaSource& media,
                               const movie::AttachedBehavior& attached, Frame playhead)
{
    movie::Movie movie = attached.movie;
    for (const movie::AttachmentRef& ref : attached.refs) {
        const movie::Attachment& attachment = *movie::findAttachment(attached.movie, ref);
        const runtime::BehaviorDescription described = behaviors.describe(attached.movie, media, attachment.script,
                                                                          placementOf(*movie.span(ref.span), playhead));
        std::vector<movie::Parameter> missing;
        for (const PropertySpec& spec : described.parameters) {
            if (!attachment.parameter(spec.key))
                missing.push_back({spec.key, runtime::initialValue(movie, spec)});
        }
        movie = *movie::setParameters(movie, {&ref, 1}, missing);
        if (!described.errors.empty())
            break;
    }
    return movie;
}

runtime::Placement placementOf(const movie::Span& span, Frame playhead)
{
    return {span.channel, std::clamp(playhead, span.start, span.end)};
}

} // namespace footlight::views
