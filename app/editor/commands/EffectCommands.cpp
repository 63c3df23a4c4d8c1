#include "app/editor/commands/EffectCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/preview/Preview.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/SoundDialog.h"
#include "dialogs/TempoDialog.h"
#include "dialogs/TransitionDialog.h"
#include "model/media/MediaCache.h"
#include "views/cast/CastView.h"
#include "views/document/Document.h"
#include "views/score/ScoreView.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace footlight::app {

namespace {

class EffectCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::EffectCommands)

public:
    EffectCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, Preview& preview,
                   Workspace& workspace, QMainWindow& window)
        : QObject(&window)
        , m_document(document)
        , m_media(media)
        , m_preview(preview)
        , m_window(window)
    {
        const auto add = [&](const char* id, const QString& text, std::optional<Channel> channel) {
            actions.add(this, id, text, {}, [this, channel] { editCell(channel, m_document.frame()); });
        };
        add("tempo", tr("&Tempo…"), tempoChannel);
        add("transition", tr("Tra&nsition…"), transitionChannel);
        add("sound", tr("S&ound…"), std::nullopt);
        connect(workspace.panels().score, &views::ScoreView::effectRequested, this,
                [this](Channel channel, Frame frame) { editCell(channel, frame); });
        connect(workspace.panels().cast, &views::CastView::editRequested, this, &EffectCommands::editMember);
    }

private:
    /// With no channel, it is for any sound channel.
    void editCell(std::optional<Channel> channel, Frame frame)
    {
        m_document.finishTyping();
        m_preview.stop();
        if (channel == tempoChannel)
            (new dialogs::TempoDialog(m_document, frame, &m_window))->open();
        else if (channel == transitionChannel)
            (new dialogs::TransitionDialog(m_document, m_media, frame, &m_window))->open();
        else if (!channel || isSoundChannel(*channel))
            (new dialogs::SoundDialog(m_document, m_media, frame, channel, &m_window))->open();
    }

    void editMember(MemberId id)
    {
        const auto member = m_document.movie().shareMember(id);
        if (!member || !member->as<movie::Transition>())
            return;
        m_preview.stop();
        (new dialogs::TransitionDialog(m_document, m_media, *member, &m_window))->open();
    }

    views::Document& m_document;
    media::MediaCache& m_media;
    Preview& m_preview;
    QMainWindow& m_window;
};

} // namespace

void addEffectCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, Preview& preview,
                       Workspace& workspace, QMainWindow& window)
{
    new EffectCommands(actions, document, media, preview, workspace, window);
}

} // namespace footlight::app
