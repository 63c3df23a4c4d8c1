// All that the page can ask of the player. page/types.d.ts has the other side.

#include "app/web/Description.h"
#include "app/web/Keys.h"
#include "app/web/WebPlayer.h"
#include "model/base/Unicode.h"

#include <deque>

namespace footlight::web {

namespace {

/// A module is called through plain functions, so its one player has to be a global.
struct Module {
    /// Strings and files that the page has handed over for its next call.
    std::deque<std::string> arguments;
    std::optional<WebPlayer> player;
};

Module& module()
{
    static Module one;
    return one;
}

WebPlayer& player()
{
    return *module().player;
}

std::string takeArgument()
{
    std::string first = std::move(module().arguments.front());
    module().arguments.pop_front();
    return first;
}

/// An exception that left the module would tell the page nothing.
template <typename Work>
bool attempt(const Work& work)
{
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        page::tell(page::News::Failed, translated("The browser has run out of memory."));
    } catch (const std::exception& failure) {
        page::tell(page::News::Failed, failure.what());
    }
    return false;
}

} // namespace

#define FOOTLIGHT_EXPORT(name) __attribute__((export_name(#name))) name

char* FOOTLIGHT_EXPORT(addArgument)(std::size_t size)
{
    return module().arguments.emplace_back(size, '\0').data();
}

/// Takes the package's files.
bool FOOTLIGHT_EXPORT(open)()
{
    return attempt([] {
        std::vector<Package::Bytes> files;
        while (!module().arguments.empty())
            files.push_back(std::make_shared<const std::string>(takeArgument()));
        module().player.emplace(Package(std::move(files)));
    });
}

/// Takes the bytes of a large file.
void FOOTLIGHT_EXPORT(receive)(int file)
{
    attempt([=] { player().package().receive(file, std::make_shared<const std::string>(takeArgument())); });
}

/// Takes the name and the bytes of each saved file.
bool FOOTLIGHT_EXPORT(start)(std::uint32_t seed, double localSeconds)
{
    return attempt([=] {
        std::map<std::string, std::string> files;
        while (!module().arguments.empty()) {
            const std::string name = takeArgument();
            files[name] = takeArgument();
        }
        player().start(seed, std::chrono::local_seconds(std::chrono::seconds(static_cast<std::int64_t>(localSeconds))),
                       files);
    });
}

void FOOTLIGHT_EXPORT(setRunning)(bool isRunning)
{
    player().host().setRunning(isRunning);
}

void FOOTLIGHT_EXPORT(setHeard)(bool isHeard)
{
    player().host().setHeard(isHeard);
}

/// Gives the milliseconds until the next.
double FOOTLIGHT_EXPORT(runTurn)()
{
    std::chrono::duration<double, std::milli> rest{};
    attempt([&] { rest = player().runTurn(); });
    return rest.count();
}

int FOOTLIGHT_EXPORT(stageWidth)()
{
    return player().picture().size.width;
}

int FOOTLIGHT_EXPORT(stageHeight)()
{
    return player().picture().size.height;
}

bool FOOTLIGHT_EXPORT(hasChanged)()
{
    return player().hasChanged();
}

void FOOTLIGHT_EXPORT(resetScreen)(int largestTexture)
{
    player().screen().reset(largestTexture);
}

void FOOTLIGHT_EXPORT(setWindow)(int left, int top, int right, int bottom)
{
    player().setWindow({left, top, right, bottom});
}

void FOOTLIGHT_EXPORT(show)(int width, int height)
{
    attempt([=] { player().show({width, height}); });
}

bool FOOTLIGHT_EXPORT(hasItsFrames)()
{
    bool has = true;
    attempt([&] { has = player().hasItsFrames(); });
    return has;
}

void FOOTLIGHT_EXPORT(describe)()
{
    attempt([] { page::tell(page::News::Described, descriptionOf(player().playback())); });
}

void FOOTLIGHT_EXPORT(setModifiers)(bool shift, bool control, bool option, bool command)
{
    player().host().input().setModifiers({shift, control, option, command});
}

void FOOTLIGHT_EXPORT(movePointer)(double x, double y)
{
    player().host().input().movePointer({x, y});
}

void FOOTLIGHT_EXPORT(setButton)(bool isRight, bool isDown)
{
    using enum runtime::InputQueue::Button;
    player().host().input().setButton(isRight ? Right : Left, isDown);
}

void FOOTLIGHT_EXPORT(turnWheel)(double pixelsDown)
{
    player().host().input().turnWheel(pixelsDown);
}

void FOOTLIGHT_EXPORT(setFinger)(int finger, bool isDown, double x, double y)
{
    player().host().input().setFinger(finger, isDown ? std::optional(PointF{x, y}) : std::nullopt);
}

void FOOTLIGHT_EXPORT(noteTouchScreen)()
{
    player().host().input().noteTouchScreen();
}

void FOOTLIGHT_EXPORT(setPad)(std::uint32_t buttons, double x, double y)
{
    player().host().input().setPad(buttons, {x, y});
}

/// For the keyboard, and screen readers. A link is told by where it lies.
void FOOTLIGHT_EXPORT(clickSprite)(int channel, bool isLink, int left, int top, int right, int bottom)
{
    attempt([=] {
        if (const std::optional<Point> place = placeToClick(
                player().playback(), channel, isLink ? std::optional(Rect{left, top, right, bottom}) : std::nullopt)) {
            movePointer(place->x, place->y);
            setButton(false, true);
            setButton(false, false);
        }
    });
}

/// Takes the event's `key` and `code`. False for a key that movies do not see.
bool FOOTLIGHT_EXPORT(setKey)(bool isDown)
{
    const std::string meaning = takeArgument();
    const std::string place = takeArgument();
    const auto physical = static_cast<std::uint32_t>(std::hash<std::string>()(place.empty() ? meaning : place));
    const std::optional<runtime::Key> key = readKey(meaning, place);
    if (!isDown)
        player().host().input().releaseKey(physical);
    else if (key)
        player().host().input().pressKey(physical, *key);
    return key.has_value();
}

/// Takes the text.
void FOOTLIGHT_EXPORT(typeText)()
{
    const std::string text = takeArgument();
    std::u32string characters;
    for (std::size_t byte = 0; byte < text.size();)
        characters += nextCharacter(text, byte);
    player().host().input().typeText(characters);
}

void FOOTLIGHT_EXPORT(releaseAll)()
{
    player().host().input().releaseAll();
}

/// Takes the text of an input file.
bool FOOTLIGHT_EXPORT(simulate)(int frames, std::uint32_t seed)
{
    return attempt([=] { player().simulate(frames, seed, takeArgument()); });
}

void FOOTLIGHT_EXPORT(endSimulation)()
{
    player().endSimulation();
}

#undef FOOTLIGHT_EXPORT

} // namespace footlight::web
