#include "views/behaviors/Suggestions.h"

#include "model/media/Import.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Prober.h"
#include "model/runtime/probe/DropHints.h"
#include "views/behaviors/BehaviorReport.h"
#include "views/common/LibraryItems.h"

namespace footlight::views {

namespace {

/// What a behavior may say that it suits: the words of the sprite's names, its type, and its behaviors.
QStringList traitsOf(const movie::Movie& movie, runtime::Placement placement)
{
    const movie::Span* span = movie.score().spanAt(placement.channel, placement.frame);
    if (!span || !span->isSprite())
        return {QStringLiteral("frame")};
    QStringList traits = QString::fromStdString(span->name).split(u' ', Qt::SkipEmptyParts);
    if (const movie::Member* shown = movie.member(span->memberAt(placement.frame)))
        traits << QString::fromStdString(shown->name).split(u' ')
               << QString::fromUtf8(QByteArrayView(typeName(shown->type())));
    for (const movie::Attachment& attachment : span->behaviors) {
        if (const movie::Member* script = movie.member(attachment.script))
            traits << QString::fromStdString(script->name);
    }
    return traits;
}

} // namespace

std::vector<BehaviorOffer> behaviorsFor(const movie::Movie& movie, runtime::MediaSource& media,
                                        runtime::Placement placement)
{
    std::map<MemberId, DragData> candidates;
    for (const movie::Member* member : movie.members()) {
        if (member->isScript(movie::ScriptType::Behavior))
            candidates[member->id] = {.members = {member->id}};
    }
    movie::Movie all = movie;
    for (const LibraryItem& item : libraryItems()) {
        const Result<movie::Member> member = item.type == MemberType::Script ? media::importFile(item.path) : Error{};
        const auto added
            = member && member->isScript(movie::ScriptType::Behavior) ? movie::addOrReuseMember(all, *member) : Error{};
        if (added) {
            all = added->movie;
            candidates[added->id] = {.libraryItems = {item.path}};
        }
    }

    const QStringList traits = traitsOf(movie, placement);
    const auto isTrait
        = [&](const std::string& word) { return traits.contains(QString::fromStdString(word), Qt::CaseInsensitive); };
    runtime::Prober prober(all, media, runtime::addAllWords);
    std::multimap<std::tuple<std::ptrdiff_t, bool, bool, QString>, BehaviorOffer> ranked;
    for (const auto& [id, data] : candidates) {
        const runtime::DropHints hints = runtime::dropHintsOf(prober, id, placement, {});
        const bool isWilling = static_cast<bool>(runtime::mayAttach(prober, id, placement));
        if (!isWilling && !hints.ownSprite)
            continue;
        const runtime::BehaviorDescription described = runtime::describeBehavior(prober, id, placement);
        const std::string name = all.member(id)->displayName();
        const std::ptrdiff_t fit = isTrait(name) ? 0 : std::ranges::count_if(hints.suits, isTrait);
        ranked.emplace(std::tuple(-fit, !isWilling, !movie.member(id), QString::fromStdString(name).toCaseFolded()),
                       BehaviorOffer{QString::fromStdString(name), summaryOf(described),
                                     QString::fromStdString(described.description.value_or("")), data, fit > 0});
    }
    std::vector<BehaviorOffer> offers;
    offers.reserve(ranked.size());
    for (auto& [rank, offer] : ranked)
        offers.push_back(std::move(offer));
    return offers;
}

} // namespace footlight::views
