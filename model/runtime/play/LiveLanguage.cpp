#include "model/runtime/play/LiveLanguage.h"

#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

void switchLanguage(lingo::Vm& vm, const movie::Language& language)
{
    const bool isAnother = liveMovieOf(vm).language() != &language;
    liveMovieOf(vm).setLanguage(language.name);
    if (!isAnother)
        return;
    variablesOf(vm).start(vm);
    // An owner comes before its parts, which take their spans from the clip that it shows.
    Sprites& sprites = spritesOf(vm);
    for (Channel channel = 1; channel <= sprites.last(); ++channel) {
        sprites.rehome(channel);
        Sprite::State& state = sprites[channel].state;
        if (const movie::Span* span = state.hasChoices ? sprites.spanOf(channel) : nullptr)
            state.look.standIn = standInFor(state.member, span->chosen);
    }
}

bool startLanguageNotice(lingo::Vm& vm)
{
    if (!liveMovieOf(vm).takeLanguageChange())
        return false;
    vm.start<Dispatch>(vm, vm.symbols().intern("languageChanged"), Route::everywhere(true));
    return true;
}

} // namespace footlight::runtime
