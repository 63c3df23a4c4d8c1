#pragma once

#include "model/lingo/vm/Vocabulary.h"

/// What Lingo knows of a movie, as tables: one file a topic.
namespace footlight::runtime {

/// The language's own built-ins, then the bindings.
void addAllWords(lingo::Vocabulary& vocabulary);
void addBindings(lingo::Vocabulary& vocabulary);

void addNavigationBindings(lingo::Vocabulary& vocabulary);
void addMessageBindings(lingo::Vocabulary& vocabulary);
void addClipBindings(lingo::Vocabulary& vocabulary);
void addRuleBindings(lingo::Vocabulary& vocabulary);
void addCloneBindings(lingo::Vocabulary& vocabulary);
void addTouchingBindings(lingo::Vocabulary& vocabulary);
void addMotionBindings(lingo::Vocabulary& vocabulary);
void addPhysicsBindings(lingo::Vocabulary& vocabulary);
void addGameBindings(lingo::Vocabulary& vocabulary);
void addSpriteBindings(lingo::Vocabulary& vocabulary);
void addSpriteProperties(lingo::Vocabulary& vocabulary);
void addVideoBindings(lingo::Vocabulary& vocabulary);
void addLanguageBindings(lingo::Vocabulary& vocabulary);
void addButtonBindings(lingo::Vocabulary& vocabulary);
void addVectorBindings(lingo::Vocabulary& vocabulary);
void addCastBindings(lingo::Vocabulary& vocabulary);
void addCollectionBindings(lingo::Vocabulary& vocabulary);
void addMemberProperties(lingo::Vocabulary& vocabulary);
void addTextBindings(lingo::Vocabulary& vocabulary);
void addTextStyleBindings(lingo::Vocabulary& vocabulary);
void addInputBindings(lingo::Vocabulary& vocabulary);
void addTimeBindings(lingo::Vocabulary& vocabulary);
void addSoundBindings(lingo::Vocabulary& vocabulary);
void addImageBindings(lingo::Vocabulary& vocabulary);
void addFileBindings(lingo::Vocabulary& vocabulary);
void addSystemBindings(lingo::Vocabulary& vocabulary);
void addSpriteChannelBindings(lingo::Vocabulary& vocabulary);
void addInputSettings(lingo::Vocabulary& vocabulary);
void addCapabilityBindings(lingo::Vocabulary& vocabulary);
void addSettings(lingo::Vocabulary& vocabulary);
void addSynonyms(lingo::Vocabulary& vocabulary);
void addUnsupportedNames(lingo::Vocabulary& vocabulary);

} // namespace footlight::runtime
