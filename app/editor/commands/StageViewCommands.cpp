#include "app/editor/commands/StageViewCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "views/document/Document.h"
#include "views/stage/StageView.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QMainWindow>
#include <QSettings>

namespace footlight::app {

namespace {

constexpr int largestGrid = 1000;

class StageViewCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::StageViewCommands)

public:
    StageViewCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window)
        : QObject(&window)
        , m_actions(actions)
        , m_document(document)
        , m_window(window)
        , m_stage(*workspace.panels().stage)
    {
        addAids();
        connect(&m_document, &views::Document::changed, this, &StageViewCommands::refresh);
        refresh();
    }

private:
    using Options = views::StageOptions;

    void addAids()
    {
        m_actions.add(this, "zoom-sprites", tr("Zoom to Fit All &Sprites"), {}, [this] { m_stage.zoomToSprites(); });
        setOption(&Options::gridSize,
                  std::clamp(QSettings().value("stage/grid-size", Options().gridSize).toInt(), 2, largestGrid));

        addSwitch("show-grid", tr("Show &Grid"), &Options::showsGrid, {Qt::CTRL | Qt::Key_Apostrophe});
        m_actions.add(this, "grid-size", tr("Grid &Size…"), {}, [this] { askGridSize(); });
        m_showGuides
            = addSwitch("show-guides", tr("Show G&uides"), &Options::showsGuides, {Qt::CTRL | Qt::Key_Semicolon});
        m_actions.add(this, "add-horizontal-guide", tr("Add &Horizontal Guide"), {}, [this] { addGuide(false); });
        m_actions.add(this, "add-vertical-guide", tr("Add &Vertical Guide"), {}, [this] { addGuide(true); });
        m_clearGuides = m_actions.add(this, "remove-guides", tr("&Remove All Guides"), {}, [this] {
            movie::Settings settings = m_document.settle().settings();
            settings.guides.clear();
            m_document.apply(tr("Remove Guides"), m_document.movie().withSettings(std::move(settings)));
        });

        for (QAction* action : {addSwitch("snap-to-grid", tr("Snap to &Grid"), &Options::snapsToGrid),
                                addSwitch("snap-to-guides", tr("Snap to G&uides"), &Options::snapsToGuides),
                                addSwitch("snap-to-stage", tr("Snap to S&tage"), &Options::snapsToStage),
                                addSwitch("snap-to-sprites", tr("Snap to &Sprites"), &Options::snapsToSprites)})
            action->setStatusTip(tr("Hold G while dragging to suspend snapping."));

        addSwitch("show-paths", tr("Motion &Paths"), &Options::showsPaths);
        addSwitch("show-parameter-handles", tr("Parameter &Handles"), &Options::showsParameters);
        addSwitch("stage-onion-skin", tr("&Onion Skin"), &Options::showsOnionSkin, {Qt::CTRL | Qt::ALT | Qt::Key_O});
        addSwitch("show-sprite-info", tr("Sprite &Info"), &Options::showsInfo);
    }

    template <typename T>
    void setOption(T Options::* option, T value)
    {
        Options options = m_stage.scene().options();
        options.*option = value;
        m_stage.setOptions(options);
    }

    QAction* addSwitch(const QString& name, const QString& text, bool Options::* option,
                       const QList<QKeySequence>& shortcuts = {})
    {
        const QString key = "stage/" + name;
        setOption(option, QSettings().value(key, Options().*option).toBool());
        QAction* action = m_actions.add(this, name, text, shortcuts, [this, key, option] {
            setOption(option, !(m_stage.scene().options().*option));
            QSettings().setValue(key, m_stage.scene().options().*option);
        });
        action->setCheckable(true);
        action->setChecked(m_stage.scene().options().*option);
        return action;
    }

    void askGridSize()
    {
        auto* dialog = new QInputDialog(&m_window);
        dialog->setObjectName("gridDialog");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Grid Size"));
        dialog->setLabelText(tr("Pixels between the grid’s lines:"));
        dialog->setIntRange(2, largestGrid);
        dialog->setIntValue(m_stage.scene().options().gridSize);
        connect(dialog, &QInputDialog::intValueSelected, this, [this](int size) {
            setOption(&Options::gridSize, size);
            QSettings().setValue("stage/grid-size", size);
        });
        dialog->open();
    }

    /// Through the middle of the stage, or beside the guide that is already there.
    void addGuide(bool isVertical)
    {
        movie::Settings settings = m_document.settle().settings();
        movie::Guide guide{isVertical, (isVertical ? settings.stageSize.width : settings.stageSize.height) / 2};
        while (std::ranges::count(settings.guides, guide) > 0)
            guide.position += 20;
        settings.guides.push_back(guide);
        m_document.apply(tr("Add Guide"), m_document.movie().withSettings(std::move(settings)));
        if (!m_showGuides->isChecked())
            m_showGuides->trigger();
    }

    void refresh() { m_clearGuides->setEnabled(!m_document.movie().settings().guides.empty()); }

    ActionRegistry& m_actions;
    views::Document& m_document;
    QMainWindow& m_window;
    views::StageView& m_stage;
    QAction* m_showGuides = nullptr;
    QAction* m_clearGuides = nullptr;
};

} // namespace

void addStageViewCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window)
{
    new StageViewCommands(actions, document, workspace, window);
}

} // namespace footlight::app
