#include "model/runtime/play/Buttons.h"

#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

template <movie::ButtonState State>
constexpr Property buttonFace(std::string_view name, std::string_view help)
{
    return {name, help,
            [](Vm& vm, Value self) {
                const MemberId face = toContent<movie::Text>(vm, self, "button").faces[static_cast<int>(State)];
                return movieOf(vm).member(face) ? memberValue(movieOf(vm).member(face)->slot) : Value();
            },
            [](Vm& vm, Value self, Value to) {
                if (!to.isVoid())
                    toContent<movie::Bitmap>(vm, to, "bitmap");
                const MemberId face = to.isVoid() ? MemberId() : toMember(vm, to).id;
                changeContent<movie::Text>(vm, self, "button",
                                           [face](movie::Text& text) { text.faces[static_cast<int>(State)] = face; });
            }};
}

constexpr auto buttonFaceProperties = yielding<Property>({
    buttonFace<movie::ButtonState::Normal>("normalFace", "The picture behind its caption, or VOID."),
    buttonFace<movie::ButtonState::Over>("rolloverFace", "The same while the pointer is on it."),
    buttonFace<movie::ButtonState::Down>("pressedFace", "The same while it is held down."),
    buttonFace<movie::ButtonState::Disabled>("disabledFace", "The same while its sprite is not `enabled`."),
});

constexpr auto buttonSpriteProperties = yielding<Property>({
    {"enabled", "FALSE keeps the mouse from it until its span ends, and has a push button look disabled.",
     [](Vm& vm, Value self) { return Value::boolean(isEnabled(vm, self.asInteger())); },
     [](Vm& vm, Value self, Value to) { setEnabled(vm, self.asInteger(), lingo::isTrue(to)); }},
    {"buttonState", "Which face a push button shows: #normal, #rollover, #pressed or #disabled.",
     [](Vm& vm, Value self) {
         constexpr std::string_view names[] = {"normal", "rollover", "pressed", "disabled"};
         return vm.symbol(names[static_cast<int>(spritesOf(vm).at(self.asInteger()).state.look.buttonState)]);
     }},
});

} // namespace

void addButtonBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"A push button member", types::member, {}, buttonFaceProperties});
    vocabulary.add(lingo::Topic{"A sprite", types::sprite, {}, buttonSpriteProperties});
}

} // namespace footlight::runtime
