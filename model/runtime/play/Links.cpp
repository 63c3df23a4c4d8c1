#include "model/runtime/play/Links.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Jumps.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"

#include <algorithm>
#include <array>

namespace footlight::runtime {

namespace {

/// Some mail programs would attach any file that an address names.
bool hasOnlyPlainMailFields(std::string_view address)
{
    constexpr std::string_view plain[] = {"bcc", "body", "cc", "subject", "to"};
    for (std::size_t at = address.find('?'); at != std::string_view::npos; at = address.find_first_of("?&", at + 1)) {
        if (std::ranges::count(plain, address.substr(at + 1, address.find('=', at) - at - 1)) == 0)
            return false;
    }
    return true;
}

class LinkClick : public lingo::Task {
public:
    LinkClick(std::vector<Dispatch> events, SpriteHandle sprite, ShownLink link)
        : m_events(std::move(events))
        , m_sprite(sprite)
        , m_link(std::move(link))
    {
    }

    void resume(lingo::Vm& vm, lingo::Value answer) override
    {
        const int step = m_step++;
        if (step == 0)
            return vm.start<SendAll>(m_events);
        if (step == 1) {
            const std::array arguments{vm.string(m_link.target), rangeOf(vm, m_link.letters)};
            return vm.start<Dispatch>(vm, eventsOf(vm).hyperlinkClicked,
                                      Route::fromSprite(spritesOf(vm).find(m_sprite)), arguments);
        }
        if (step == 2 && answer == lingo::Value::integer(0)) {
            if (movie::isWebLink(m_link.target))
                openAddress(vm, m_link.target);
            else if (const movie::Marker* marker = movieOf(vm).score().markerNamed(m_link.target))
                return startGo(vm, {.frame = marker->frame});
            else
                warn(vm,
                     translated("A link leads to “%1”, which is neither a marker nor a web address.", m_link.target));
        }
        vm.finish();
    }

    void trace(lingo::Heap& heap) const override { m_events.trace(heap); }
    void addTo(lingo::StateHash& hash) const override { hash.add(m_step, m_link.target); }

private:
    SendAll m_events;
    SpriteHandle m_sprite;
    ShownLink m_link;
    int m_step = 0;
};

} // namespace

void openAddress(lingo::Vm& vm, const std::string& address)
{
    constexpr std::size_t longestAddress = 2000;
    const std::string folded = foldCase(address.substr(0, longestAddress));
    if (address.size() > longestAddress || std::ranges::any_of(address, [](unsigned char each) { return each < ' '; }))
        warn(vm, translated("A link must be one line of at most %1 bytes.", longestAddress));
    else if (folded.starts_with("mailto:") && !hasOnlyPlainMailFields(folded))
        warn(vm, translated("A mailto link can give only to, cc, bcc, subject and body: %1", address));
    else if (folded.starts_with("https://") || folded.starts_with("http://") || folded.starts_with("mailto:"))
        hostOf(vm).openLink(address);
    else
        warn(vm, translated("A link must begin with https://, http:// or mailto: %1", lingo::inQuotes(address)));
}

lingo::Value rangeOf(lingo::Vm& vm, movie::Letters letters)
{
    return listOf(vm, std::array{lingo::Value::integer(letters.first + 1), lingo::Value::integer(letters.end)});
}

void startLinkClick(lingo::Vm& vm, std::vector<Dispatch> events, Channel channel, ShownLink link)
{
    vm.start<LinkClick>(std::move(events), spritesOf(vm).handle(channel), std::move(link));
}

} // namespace footlight::runtime
