#include "views/drops/LibraryNeeds.h"

#include "model/movie/cast/CastEdits.h"
#include "views/common/KeptSettings.h"
#include "views/common/LibraryItems.h"

#include <QRegularExpression>

namespace footlight::views {

namespace {

struct NamedNeed {
    QString name;
    std::vector<MemberType> types;
};

std::vector<NamedNeed> namesSpelledIn(const movie::Member& behavior)
{
    // Comments, other strings and asking whether a member exists are matched too, only to be passed over. A name that
    // is being joined is not whole.
    static const QRegularExpression pattern(
        QStringLiteral(R"re(\bnumber of member[ (]*"[^"\n]*"|\bmember *\( *"[^"\n]*" *\)\.number\b|)re"
                       R"re((?:\bmember[ (]*|\bpuppetSound[ (]*(?:\d+ *, *)?)"([^"\n]+)"( *&)?|--.*|"[^"\n]*")re"),
        QRegularExpression::CaseInsensitiveOption);
    std::vector<NamedNeed> needs;
    const QString source
        = behavior.script ? QString::fromStdString(std::string(behavior.script->contents())) : QString();
    for (const QRegularExpressionMatch& match : pattern.globalMatch(source)) {
        if (match.hasCaptured(1) && !match.hasCaptured(2))
            needs.push_back({match.captured(1), {MemberType::Sound, MemberType::Bitmap}});
    }
    return needs;
}

Result<movie::AddedMember> fetchNeed(const movie::Movie& movie, const NamedNeed& need)
{
    Result<movie::AddedMember> added = Error{};
    for (const MemberType type : need.types) {
        if (!added && type != MemberType::Script)
            added = fetchFromLibrary(movie, need.name, type);
    }
    return added;
}

} // namespace

Result<movie::AddedMember> fetchFromLibrary(const movie::Movie& movie, const QString& name, MemberType type)
{
    const std::optional<LibraryItem> item = libraryItemNamed(name, type);
    if (!item)
        return Error{translated("The Library has no “%1”.", name.toStdString())};
    const Result<movie::Member> member = importLibraryItem(item->path);
    return member ? movie::addOrReuseMember(movie, *member) : member.error();
}

LibraryNeeds withLibraryNeeds(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                              runtime::MediaSource& media, MemberId behavior, runtime::Placement placement)
{
    std::vector<NamedNeed> needs;
    for (const PropertySpec& spec : behaviors.describe(movie, media, behavior, placement).parameters) {
        const auto* name = spec.defaultValue.as<std::string>();
        if (spec.kind == PropertyKind::Member && name && !name->empty())
            needs.push_back({QString::fromStdString(*name), spec.memberTypes});
    }
    std::ranges::move(namesSpelledIn(*movie.member(behavior)), std::back_inserter(needs));

    LibraryNeeds result{movie};
    for (const NamedNeed& need : needs) {
        if (result.movie.memberNamed(need.name.toStdString()))
            continue;
        if (const Result<movie::AddedMember> added = fetchNeed(result.movie, need))
            result.movie = added->movie;
        else if (!result.missing.contains(need.name, Qt::CaseInsensitive))
            result.missing.append(need.name);
    }
    return result;
}

} // namespace footlight::views
