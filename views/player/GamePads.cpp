#include "views/player/GamePads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <utility>

namespace footlight::player {

GamePads::GamePads()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    m_hasDriver = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (m_hasDriver) {
        SDL_JoystickEventState(SDL_IGNORE);
        SDL_GameControllerEventState(SDL_IGNORE);
    }
}

GamePads::~GamePads()
{
    closeAll();
    if (m_hasDriver)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void GamePads::closeAll()
{
    for (const SDL_JoystickID id : std::exchange(m_open, {}))
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
}

void GamePads::read(runtime::InputQueue& queue)
{
    if (!m_hasDriver)
        return;
    SDL_GameControllerUpdate();
    if (const int count = SDL_NumJoysticks(); std::exchange(m_deviceCount, count) != count) {
        closeAll();
        for (int device = 0; device < count; ++device) {
            if (SDL_GameControllerOpen(device))
                m_open.push_back(SDL_JoystickGetDeviceInstanceID(device));
        }
    }

    // In the order of `padButtonNames`. The two triggers are axes here.
    constexpr SDL_GameControllerButton order[] = {SDL_CONTROLLER_BUTTON_A,
                                                  SDL_CONTROLLER_BUTTON_B,
                                                  SDL_CONTROLLER_BUTTON_X,
                                                  SDL_CONTROLLER_BUTTON_Y,
                                                  SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                  SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                  SDL_CONTROLLER_BUTTON_INVALID,
                                                  SDL_CONTROLLER_BUTTON_INVALID,
                                                  SDL_CONTROLLER_BUTTON_BACK,
                                                  SDL_CONTROLLER_BUTTON_START,
                                                  SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                                  SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                                  SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                  SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                  SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    constexpr std::uint32_t leftTrigger = 1U << 6;
    std::uint32_t buttons = 0;
    PointF stick;
    for (const SDL_JoystickID id : m_open) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        const auto push = [pad](SDL_GameControllerAxis axis) {
            return 1.0 * SDL_GameControllerGetAxis(pad, axis) / SDL_JOYSTICK_AXIS_MAX;
        };
        for (std::size_t bit = 0; bit < std::size(order); ++bit)
            buttons |= order[bit] != SDL_CONTROLLER_BUTTON_INVALID && SDL_GameControllerGetButton(pad, order[bit]) != 0
                           ? 1U << bit
                           : 0;
        buttons |= (push(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0.5 ? leftTrigger : 0)
                   | (push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.5 ? leftTrigger << 1 : 0);
        stick = stick + PointF{push(SDL_CONTROLLER_AXIS_LEFTX), push(SDL_CONTROLLER_AXIS_LEFTY)};
    }
    queue.setPad(buttons, stick);
}

} // namespace footlight::player
