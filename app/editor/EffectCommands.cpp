#include "app/editor/EffectCommands.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Preview.h"
#include "app/editor/Workspace.h"
#include "dialogs/SoundDialog.h"
#include "dialogs/TempoDialog.h"
#include "dialogs/TransitionDialog.h"
#include "views/cast/CastView.h"
#include "views/score/ScoreView.h"

#include <QCoreApplication>
#include <QMenu>

namespace footlight::app {

namespace {

struct EffectCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::EffectCommands)
public:
    /// With no channel, it is for either sound channel.
    static void editCell(MainWindow& window, std::optional<Channel> channel, Frame frame);
    static void editMember(MainWindow& window, MemberId id);
};

void EffectCommands::editCell(MainWindow& window, std::optional<Channel> channel, Frame frame)
{
    views::Document& document = window.document();
    document.finishTyping();
    window.preview().stop();
    if (channel == tempoChannel)
        (new dialogs::TempoDialog(document, frame, &window))->open();
    else if (channel == transitionChannel)
        (new dialogs::TransitionDialog(document, window.media(), frame, &window))->open();
    else if (!channel || isSoundChannel(*channel))
        (new dialogs::SoundDialog(document, window.media(), frame, channel, &window))->open();
}

void EffectCommands::editMember(MainWindow& window, MemberId id)
{
    const auto member = window.document().movie().shareMember(id);
    if (!member || !member->as<movie::Transition>())
        return;
    window.preview().stop();
    (new dialogs::TransitionDialog(window.document(), window.media(), *member, &window))->open();
}

} // namespace

void addEffectCommands(MainWindow& window)
{
    QMenu* score = menuNamed(window, "score");
    const auto add = [&](const char* name, const QString& text, std::optional<Channel> channel) {
        addCommand(score, name, text, {},
                   [&window, channel] { EffectCommands::editCell(window, channel, window.document().frame()); });
    };
    score->addSeparator();
    add("tempo", EffectCommands::tr("&Tempo…"), tempoChannel);
    add("transition", EffectCommands::tr("Tra&nsition…"), transitionChannel);
    add("sound", EffectCommands::tr("S&ound…"), std::nullopt);

    const Panels& panels = window.workspace().panels();
    QObject::connect(panels.score, &views::ScoreView::effectRequested, &window,
                     [&window](Channel channel, Frame frame) { EffectCommands::editCell(window, channel, frame); });
    QObject::connect(panels.cast, &views::CastView::editRequested, &window,
                     [&window](MemberId id) { EffectCommands::editMember(window, id); });
}

} // namespace footlight::app
