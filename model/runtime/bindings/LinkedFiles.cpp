#include "model/runtime/bindings/LinkedFiles.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/movie/cast/MemberIds.h"
#include "model/runtime/bindings/FileNames.h"
#include "model/runtime/host/ServedNames.h"
#include "model/runtime/play/DataFile.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/scene/MediaSource.h"

namespace footlight::runtime {

namespace {

/// Empty if there is no usable name.
std::string castNameIn(std::string_view address)
{
    const std::string name = fileNameInAddress(address);
    return name.empty() ? name : foldCase(fileStem(name));
}

/// Members take the ids of those whose slots they take, so that the score shows them.
void replaceCast(Vm& vm, int cast, const movie::Movie& source, int sourceCast)
{
    movie::Movie changed = movieOf(vm);
    std::map<int, MemberId> idsByNumber;
    for (MemberId id{1}; id < changed.nextMemberId(); ++id.value) {
        if (const std::optional<Slot> slot = changed.slotOf(id); slot && slot->cast == cast) {
            idsByNumber[slot->number] = id;
            liveMovieOf(vm).forgetImage(id);
            liveMovieOf(vm).properties().forget(memberValue(*slot));
            changed = changed.withoutMember(id);
        }
    }
    const auto carryOver = [&](MemberId& id) {
        const std::optional<Slot> slot = source.slotOf(id);
        if (!slot || slot->cast != sourceCast) {
            // Only the movie's own copy of a cast can name members of its other casts.
            id = &source == &liveMovieOf(vm).authored() ? id : MemberId{};
            return;
        }
        MemberId& here = idsByNumber[slot->number];
        id = here = here ? here : changed.putMissingMember({cast, slot->number});
    };
    for (const movie::Member* original : source.members(sourceCast)) {
        movie::Member member = *original;
        carryOver(member.id);
        movie::visitMemberIds(member, carryOver);
        member.slot.cast = cast;
        vm.spend(1000);
        if (const Result<void> placed = changed.put(std::move(member)); !placed)
            warn(vm, placed.error().message);
    }
    liveMovieOf(vm).replace(std::move(changed));
    scriptsOf(vm).link(movieOf(vm));
    defaultsOf(vm).open(movieOf(vm));
}

bool loadCast(Vm& vm, int cast, const std::string& name)
{
    // The casts that were linked to the movie are inside it, with whatever the designer has made of them.
    const movie::Movie& authored = liveMovieOf(vm).authored();
    for (int each = 1; each <= std::ssize(authored.settings().casts); ++each) {
        if (castNameIn(authored.settings().casts[each - 1].link) == name && !authored.members(each).empty()) {
            replaceCast(vm, cast, authored, each);
            return true;
        }
    }
    const Result<movie::Movie> opened = hostOf(vm).openMovie(name + std::string(servedCastExtension));
    if (opened)
        replaceCast(vm, cast, *opened, 1);
    else
        warn(vm, translated("The cast %1 cannot be opened: %2", lingo::inQuotes(name), opened.error().message));
    return static_cast<bool>(opened);
}

} // namespace

std::string fileNameInAddress(std::string_view address)
{
    try {
        return plainFileName(
            address.substr(0, address.find_first_of(address.find('/') == std::string_view::npos ? "?" : "?#")));
    } catch (const lingo::ScriptError&) {
        return {};
    }
}

std::optional<movie::Member> memberFromFile(Vm& vm, std::string_view address)
{
    const std::string name = fileNameInAddress(address);
    if (name.empty())
        return std::nullopt;
    saveDataFiles(vm);
    vm.spend(10'000);
    const std::string folder = dataFolderPath(address.substr(0, address.find(name)));
    if (std::optional<std::string> bytes = readDataMedia(hostOf(vm), folder + name)) {
        const movie::File file = movie::File::of(name, std::move(*bytes));
        movie::Member member{.name = fileStem(name), .content = movie::Sound{file}};
        if (isServedAsText(name))
            member.content = movie::Text{.text = withLineEnds(decodeText(file.contents()), '\n'), .fontSize = 12};
        else if (!mediaOf(vm).samples(member))
            member.content = movie::Bitmap{file};
        return member;
    }
    if (!isServedAsText(name) && !isServedAsMedium(name))
        return std::nullopt;
    const Result<movie::Movie> served = hostOf(vm).openMovie(name);
    const movie::Member* member = served ? served->memberAt({1, 1}) : nullptr;
    return member ? std::optional(*member) : std::nullopt;
}

void setFileOfMember(Vm& vm, Value member, Value address)
{
    movie::Member changed = toMember(vm, member);
    const std::string path = toText(vm, address);
    const std::optional<movie::Member> read = memberFromFile(vm, path);
    if (read) {
        changed.content = read->content;
        liveMovieOf(vm).forgetImage(changed.id);
        liveMovieOf(vm).putMember(std::move(changed));
    } else if (!path.empty()) {
        return warn(vm, translated("There is no text, picture or sound %1 beside the movie or in its data folder.",
                                   lingo::inQuotes(path)));
    }
    liveMovieOf(vm).properties().slot(member, vm.symbols().intern("fileName")) = vm.string(path);
}

void setFileOfCast(Vm& vm, Value cast, Value address)
{
    const int number = cast.asInteger();
    movie::Settings settings = movieOf(vm).settings();
    if (number < 1 || number > std::ssize(settings.casts))
        throw lingo::ScriptError(translated("There is no cast %1.", number));
    const std::string path = toText(vm, address);
    const std::string name = castNameIn(path);
    std::string& link = settings.casts[number - 1].link;
    if (name.empty())
        return warn(vm, translated("%1 is not a usable file name.", lingo::inQuotes(path)));
    const bool isThere = name == castNameIn(link) && !movieOf(vm).members(number).empty();
    if (!isThere && !loadCast(vm, number, name))
        return;
    link = path;
    liveMovieOf(vm).setSettings(std::move(settings));
}

} // namespace footlight::runtime
