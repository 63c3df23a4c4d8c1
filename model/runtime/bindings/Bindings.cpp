#include "model/runtime/bindings/Bindings.h"

#include "model/lingo/builtins/Builtins.h"
#include "model/runtime/bindings/Network.h"
#include "model/runtime/bindings/Placeholders.h"

namespace footlight::runtime {

void addAllWords(lingo::Vocabulary& vocabulary)
{
    lingo::addLanguageBuiltins(vocabulary);
    addBindings(vocabulary);
}

void addBindings(lingo::Vocabulary& vocabulary)
{
    addNavigationBindings(vocabulary);
    addMessageBindings(vocabulary);
    addSpriteBindings(vocabulary);
    addCloneBindings(vocabulary);
    addSpriteProperties(vocabulary);
    addClipBindings(vocabulary);
    addRuleBindings(vocabulary);
    addTouchingBindings(vocabulary);
    addMotionBindings(vocabulary);
    addPhysicsBindings(vocabulary);
    addGameBindings(vocabulary);
    addSpriteChannelBindings(vocabulary);
    addCastBindings(vocabulary);
    addCollectionBindings(vocabulary);
    addMemberProperties(vocabulary);
    addTextBindings(vocabulary);
    addTextStyleBindings(vocabulary);
    addVideoBindings(vocabulary);
    addLanguageBindings(vocabulary);
    addButtonBindings(vocabulary);
    addVectorBindings(vocabulary);
    addInputBindings(vocabulary);
    addTimeBindings(vocabulary);
    addSoundBindings(vocabulary);
    addImageBindings(vocabulary);
    addFileBindings(vocabulary);
    addSystemBindings(vocabulary);
    addInputSettings(vocabulary);
    addCapabilityBindings(vocabulary);
    addNetworkBindings(vocabulary);
    addPlaceholderBindings(vocabulary);
    addSettings(vocabulary);
    addSynonyms(vocabulary);
    addUnsupportedNames(vocabulary);
}

} // namespace footlight::runtime
