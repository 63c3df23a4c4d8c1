#include "model/runtime/bindings/Bindings.h"

namespace footlight::runtime {

namespace {

constexpr lingo::UnsupportedFeature unsupportedFeatures[] = {
    {"The network",
     "browserName cacheDocVerify cacheSize clearCache downloadNetThing externalEvent externalParamCount "
     "externalParamName externalParamValue getLatestNetID getNetText getStreamStatus gotoNetMovie gotoNetPage "
     "netAbort netDone netError netLastModDate netMIME netPresent netStatus netTextResult netThrottleTicks "
     "postNetText preloadNetThing proxyServer tellStreamStatus url urlEncode"},
    {"3D",
     "active3dRenderer addBackdrop addCamera addChild addModifier addOverlay addToWorld angleBetween animationEnabled "
     "camera cloneModelFromCastmember cloneMotionFromCastmember cross deleteLight deleteModel deleteModelResource "
     "deleteShader deleteTexture directToStage displayMode distanceTo dot extrude3D generateNormals getNormalized "
     "getRendererServices getWorldTransform group insertBackdrop insertOverlay interpolate inverse invert isInWorld "
     "light model modelResource modelsUnderLoc modelsUnderRay modelUnderLoc motion newCamera newGroup newLight "
     "newMesh newModel newModelResource newMotion newShader newTexture normalize pointAt preferred3dRenderer "
     "preRotate randomVector registerForEvent removeFromWorld removeModifier resetWorld revertToWorldDefaults rotate "
     "shader spriteSpaceToWorldSpace texture transform translate vector worldSpaceToSpriteSpace"},
    {"Flash, vector shapes and video",
     "addVertex backgroundColor callFrame closed deleteVertex endColor fillColor fillMode flashToStage "
     "getFlashProperty getVariable goToFrame gradientType hitTest movieRate movieTime moveVertex newObject originMode "
     "playing quickTimeVersion scaleMode setCallback setFlashProperty setVariable stageToFlash strokeColor "
     "strokeWidth tellTarget trackCount trackStartTime trackStopTime trackType vertexList viewScale"},
    {"Other windows and menus", "close frontWindow menu menuItem moveToBack moveToFront open window"},
    {"Other programs, XObjects and the file system",
     "copyToClipboard displayOpen displaySave getOSDirectory mci pasteClipboardInto printFrom restart save saveMovie "
     "setFilterMask showXlib shutDown xFactoryList"},
    {"Score recording",
     "beginRecording clearFrame deleteFrame duplicateFrame endRecording insertFrame score scoreSelection "
     "setScriptList updateFrame"},
    {"Rich text",
     "antiAliasThreshold bottomSpacing boxDropShadow dropShadow firstIndent hilite html hyperlink kerning leftIndent "
     "rightIndent rtf tabs topSpacing"},
    {"Other parts of Director", "cuePointNames cuePointTimes isPastCuePoint media perFrameHook picture zoomBox"},
};

} // namespace

void addBindings(lingo::Vocabulary& vocabulary)
{
    addNavigationBindings(vocabulary);
    addMessageBindings(vocabulary);
    addSpriteBindings(vocabulary);
    addCloneBindings(vocabulary);
    addSpriteProperties(vocabulary);
    addCastBindings(vocabulary);
    addCollectionBindings(vocabulary);
    addMemberProperties(vocabulary);
    addTextBindings(vocabulary);
    addTextStyleBindings(vocabulary);
    addInputBindings(vocabulary);
    addTimeBindings(vocabulary);
    addSoundBindings(vocabulary);
    addImageBindings(vocabulary);
    addFileBindings(vocabulary);
    addSystemBindings(vocabulary);
    for (const lingo::UnsupportedFeature& feature : unsupportedFeatures)
        vocabulary.add(feature);
}

} // namespace footlight::runtime
