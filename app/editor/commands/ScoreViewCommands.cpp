#include "app/editor/commands/ScoreViewCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/ScoreEditing.h"
#include "app/editor/workspace/Workspace.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "views/document/Document.h"
#include "views/form/PropertyTable.h"
#include "views/score/RulerGestures.h"
#include "views/score/ScoreControls.h"
#include "views/score/ScoreView.h"

#include <QCoreApplication>
#include <QSettings>

namespace footlight::app {

namespace {

class ScoreViewCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::ScoreViewCommands)

public:
    static void addMarkerCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                                  views::ScoreView* score);
    static void addChannelCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                                   views::ScoreView* score);
    static void addLookCommands(ActionRegistry& actions, views::ScoreView* score);

private:
    static void askForFolder(views::Document& document, media::MediaCache& media, views::ScoreView* score);
    static QString freeMarkerName(const movie::Movie& movie);
};

void followScoreDocument(views::Document& document, QObject* owner, const std::function<void()>& update)
{
    QObject::connect(&document, &views::Document::changed, owner, update);
    QObject::connect(&document, &views::Document::frameChanged, owner, update);
    QObject::connect(&document, &views::Document::selectionChanged, owner, update);
    update();
}

QString ScoreViewCommands::freeMarkerName(const movie::Movie& movie)
{
    for (int number = 1;; ++number) {
        if (QString name = tr("Marker %1").arg(number); !movie.score().markerNamed(name.toStdString()))
            return name;
    }
}

void ScoreViewCommands::addMarkerCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                                          views::ScoreView* score)
{
    const auto name = [&document, score] {
        Workspace::reveal(score);
        score->nameMarker(document.frame(), freeMarkerName(document.movie()));
    };
    const auto jump = [&document](auto find) {
        return [&document, find] {
            if (const movie::Marker* marker = find(document.movie(), document.frame()))
                document.setFrame(marker->frame);
        };
    };
    QAction* insert = actions.add(score, "marker", tr("Mar&ker"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, name);

    actions.adopt("go-to-marker", score->controls().markerMenu());
    QAction* add = actions.add(score, "add-marker", tr("&Add Marker"), {}, name);
    QAction* rename = actions.add(score, "rename-marker", tr("&Rename Marker"), {}, name);
    QAction* remove = actions.add(score, "remove-marker", tr("Re&move Marker"), {},
                                  [&document, score] { score->removeMarker(document.frame()); });
    const auto scene = [&document] { return movie::sceneAt(document.settle(), document.frame()); };
    QAction* selectScene = actions.add(score, "select-scene", tr("&Select Scene"), {}, [&document, score, scene] {
        const movie::Period frames = scene();
        Workspace::reveal(score);
        score->setFocus();
        document.select(views::wholeFrames(document.movie(), frames.first, frames.last));
    });
    QAction* duplicateScene
        = actions.add(score, "duplicate-scene", tr("&Duplicate Scene"), {},
                      [&document, &media, scene] { duplicateFrames(document, media, tr("Duplicate Scene"), scene()); });
    QAction* previous = actions.add(score, "previous-marker", tr("&Previous Marker"), {Qt::CTRL | Qt::Key_Left},
                                    jump(movie::markerBefore));
    QAction* next
        = actions.add(score, "next-marker", tr("&Next Marker"), {Qt::CTRL | Qt::Key_Right}, jump(movie::markerAfter));
    followScoreDocument(document, score, [=, &document] {
        const bool isMarked = movie::markerOn(document.movie(), document.frame()) != nullptr;
        insert->setEnabled(!isMarked);
        add->setEnabled(!isMarked);
        rename->setEnabled(isMarked);
        remove->setEnabled(isMarked);
        for (QAction* action : {selectScene, duplicateScene})
            action->setEnabled(document.frame() <= document.movie().score().lastFrame());
        previous->setEnabled(movie::markerBefore(document.movie(), document.frame()) != nullptr);
        next->setEnabled(movie::markerAfter(document.movie(), document.frame()) != nullptr);
    });
}

void ScoreViewCommands::askForFolder(views::Document& document, media::MediaCache& media, views::ScoreView* score)
{
    const movie::Movie& movie = document.settle();
    const Channel current = std::max(score->currentChannel(), 1);
    std::pair<Channel, Channel> channels = movie::folderAround(movie.score(), current);
    for (const SpanId id : document.selection().spans) {
        if (const movie::Span& span = *movie.span(id); span.isSprite())
            channels = {std::min(channels.first, span.channel), std::max(channels.second, span.channel)};
    }
    const std::string& present = movie.score().channelSettings(current).folder;
    const std::string name = present.empty() ? tr("Folder %1").arg(channels.first).toStdString() : present;
    inquire(document, media, score->window(),
            {"folderDialog",
             tr("Channel Folder"),
             tr("A folder of channels %1–%2").arg(channels.first).arg(channels.second),
             tr("Its arrow in the Score folds it into one row. With no name there is no folder."),
             {views::makeSpec("name", tr("Name"), PropertyKind::String, {}, {name})},
             [channels, kept = document.selection()](const movie::Movie& before, const views::Values& values) {
                 return selecting(movie::putInFolder(before, channels.first, channels.second,
                                                     views::fromLiteral<std::string>(values[0])),
                                  kept);
             }});
}

void ScoreViewCommands::addChannelCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                                           views::ScoreView* score)
{
    QMenu* menu = actions.adopt("channel", new QMenu(tr("C&hannel"), score));
    menu->addAction(actions.add(score, "name-channel", tr("&Name Channel"), {}, [score] {
        Workspace::reveal(score);
        score->nameChannel(score->currentChannel());
    }));
    menu->addAction(actions.add(score, "channel-folder", tr("&Folder…"), {},
                                [&document, &media, score] { askForFolder(document, media, score); }));
    const auto addSwitch = [&](views::ChannelSwitch which, const QString& name, const QString& text) {
        QAction* action
            = actions.add(score, name, text, {}, [score, which] { score->toggle(score->currentChannel(), which); });
        menu->addAction(action);
        action->setCheckable(true);
        const auto update = [=, &document] {
            const Channel channel = score->currentChannel();
            action->setChecked(document.movie().score().channelSettings(channel).*views::settingOf(which));
            action->setEnabled(which != views::ChannelSwitch::Solo || isSpriteChannel(channel));
        };
        followScoreDocument(document, score, update);
        QObject::connect(menu, &QMenu::aboutToShow, score, update);
    };
    addSwitch(views::ChannelSwitch::Mute, "mute-channel", tr("&Mute Channel"));
    addSwitch(views::ChannelSwitch::Solo, "solo-channel", tr("&Solo Channel"));
    addSwitch(views::ChannelSwitch::Lock, "lock-channel", tr("&Lock Channel"));
}

void ScoreViewCommands::addLookCommands(ActionRegistry& actions, views::ScoreView* score)
{
    actions.add(score, "score-zoom-in", tr("&Wider Frames"), {Qt::CTRL | Qt::ALT | Qt::Key_Equal},
                [score] { score->zoomIn(); });
    actions.add(score, "score-zoom-out", tr("&Narrower Frames"), {Qt::CTRL | Qt::ALT | Qt::Key_Minus},
                [score] { score->zoomOut(); });
    actions.add(score, "score-zoom-fit", tr("Zoom to &Fit Whole Movie"), {}, [score] { score->zoomToFit(); });
    actions.adopt("score-effects", {score->controls().effectsAction()});
    actions.adopt("score-labels", score->controls().labelMenu());

    // The zoom comes back at the next start, as the docks do.
    score->setFrameWidth(QSettings().value("scoreFrameWidth", score->grid().frameWidth).toInt());
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, score,
                     [score] { QSettings().setValue("scoreFrameWidth", score->grid().frameWidth); });
}

} // namespace

void addScoreViewCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                          Workspace& workspace)
{
    views::ScoreView* score = workspace.panels().score;
    ScoreViewCommands::addMarkerCommands(actions, document, media, score);
    ScoreViewCommands::addChannelCommands(actions, document, media, score);
    ScoreViewCommands::addLookCommands(actions, score);
}

} // namespace footlight::app
