#include "views/variables/VariablesView.h"

#include "model/builder/VariableEdits.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprites.h"
#include "model/storage/DataFolder.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"
#include "views/variables/VariableDialog.h"

#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace footlight::views {

namespace {

constexpr int liveValueColumn = 1;

std::vector<movie::Variable> listedVariables(const movie::Movie& movie)
{
    std::vector<movie::Variable> all(movie::kitVariables().begin(), movie::kitVariables().end());
    all.insert(all.end(), movie.settings().variables.begin(), movie.settings().variables.end());
    return all;
}

bool isRemembered(const movie::Variable& variable)
{
    return variable.owner == movie::Variable::Owner::Remembered;
}

/// For a variable of each sprite: the selected sprites' values, or else those of the sprites that have used theirs.
QString liveValueOf(lingo::Vm& vm, const movie::Variable& variable, const Document& document)
{
    constexpr qsizetype mostSprites = 12;
    if (variable.owner != movie::Variable::Owner::EachSprite)
        return QString::fromStdString(runtime::shownText(vm, variable, 0));
    const runtime::Sprites& sprites = runtime::spritesOf(vm);
    QStringList values;
    for (Channel channel = 1; channel <= sprites.last() && values.size() < mostSprites; ++channel) {
        const runtime::Sprite& sprite = sprites.at(channel);
        const movie::Span* span = sprites.spanOf(channel);
        if (span && (sprite.variables || (!document.isInClip() && isSelected(document, span->id))))
            values << QStringLiteral("%1: %2").arg(spriteTitle(document.movie(), *span),
                                                   QString::fromStdString(runtime::shownText(vm, variable, channel)));
    }
    return values.join(u", ");
}

} // namespace

VariablesView::VariablesView(Document& document, media::MediaCache& media, player::PreviewPlayer& player,
                             QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_media(media)
    , m_player(player)
    , m_list(new QTreeWidget(this))
    , m_note(noteLabel(QStringLiteral("variablesNote"), this))
    , m_edit(iconButton(QStringLiteral("rename"), tr("Change this variable"), QStringLiteral("editVariable"), this))
    , m_remove(iconButton(QStringLiteral("delete"), tr("Remove this variable"), QStringLiteral("removeVariable"), this))
    , m_forget(textButton(tr("Forget Remembered"), QStringLiteral("forgetVariables"), this))
{
    setFocusProxy(m_list);
    m_list->setObjectName(QStringLiteral("variableList"));
    m_list->setAccessibleName(tr("Variables"));
    m_list->setHeaderLabels({tr("Name"), tr("Now"), tr("Starts as"), tr("Belongs to")});
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_note->setMargin(6);
    m_forget->setToolTip(tr("The next play begins as a player’s first one does."));
    QToolButton* add = iconButton(QStringLiteral("add"), tr("New variable"), QStringLiteral("addVariable"), this);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 0, 4, 2);
    for (QToolButton* button : {add, m_edit, m_remove})
        bar->addWidget(button);
    bar->addStretch();
    bar->addWidget(m_forget);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);

    connect(add, &QToolButton::clicked, this, &VariablesView::addVariable);
    connect(m_edit, &QToolButton::clicked, this, &VariablesView::editCurrent);
    connect(m_list, &QTreeWidget::itemActivated, this, &VariablesView::editCurrent);
    connect(m_forget, &QToolButton::clicked, this, &VariablesView::forgetRemembered);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        if (const std::optional<std::size_t> index = currentIndex())
            m_document.apply(tr("Remove Variable"), builder::removeVariable(m_document.settle(), *index));
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &VariablesView::showValues);
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (diff.settings)
            showVariables();
    });
    connect(&player, &player::Player::stateChanged, this, &VariablesView::showValues);
    m_timer.setInterval(150);
    connect(&m_timer, &QTimer::timeout, this, &VariablesView::showValues);
    showVariables();
}

void VariablesView::addVariable()
{
    const auto take = [this](const movie::Variable& variable) -> Result<void> {
        const Result<movie::Movie> added = builder::addVariable(m_document.settle(), variable);
        return added && m_document.apply(tr("New Variable"), added) ? Result<void>() : added.error();
    };
    (new VariableDialog({}, take, {m_document, m_media}, this))->open();
}

void VariablesView::setMoviePath(const QString& path)
{
    m_moviePath = path;
    showValues();
}

QSize VariablesView::sizeHint() const
{
    return {440, 160};
}

void VariablesView::showEvent(QShowEvent*)
{
    showValues();
}

std::optional<std::size_t> VariablesView::currentIndex() const
{
    const std::ptrdiff_t index = m_list->currentIndex().row() - std::ssize(movie::kitVariables());
    return index >= 0 && index < std::ssize(m_document.movie().settings().variables) ? std::optional<std::size_t>(index)
                                                                                     : std::nullopt;
}

void VariablesView::editCurrent()
{
    const std::optional<std::size_t> index = currentIndex();
    if (!index)
        return;
    const auto take = [this, index = *index](const movie::Variable& variable) -> Result<void> {
        const Result<movie::Movie> changed = builder::changeVariable(m_document.settle(), index, variable);
        return changed && m_document.apply(tr("Change Variable"), changed) ? Result<void>() : changed.error();
    };
    auto* dialog
        = new VariableDialog(m_document.movie().settings().variables[*index], take, {m_document, m_media}, this);
    connect(&m_document, &Document::wasReset, dialog, &QDialog::reject);
    dialog->open();
}

void VariablesView::forgetRemembered()
{
    const storage::DataFolder folder = storage::DataFolder::of(m_moviePath);
    for (const movie::Variable& variable : m_document.movie().settings().variables) {
        if (const Result<void> gone
            = folder.store(QString::fromStdString(runtime::rememberedFileOf(variable)), std::nullopt);
            !gone)
            return m_document.refuse(gone.error());
    }
    emit m_document.announced(tr("The remembered values are forgotten."));
}

void VariablesView::showVariables()
{
    const int current = m_list->currentIndex().row();
    m_list->clear();
    for (const movie::Variable& variable : listedVariables(m_document.movie())) {
        QString initial
            = QLocale().toString(variable.initial.number().value_or(0), 'g', QLocale::FloatingPointShortest);
        if (const auto* text = variable.initial.as<std::string>())
            initial = tr("“%1”").arg(fontMetrics().elidedText(QString::fromStdString(*text), Qt::ElideRight, 120));
        else if (variable.kind == movie::Variable::Kind::YesOrNo)
            initial = variable.initial == Literal{1} ? tr("yes") : tr("no");
        const bool isOfKit = m_list->topLevelItemCount() < std::ssize(movie::kitVariables());
        new QTreeWidgetItem(m_list, {QString::fromStdString(variable.name),
                                     {},
                                     initial,
                                     isOfKit ? tr("The game kit") : VariableDialog::ownerTitle(variable.owner)});
    }
    m_list->setCurrentItem(m_list->topLevelItem(current));
    showValues();
}

void VariablesView::showValues()
{
    runtime::Playback* playback = isVisible() ? m_player.currentPlayback() : nullptr;
    if (!playback)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
    const std::vector<movie::Variable> variables = listedVariables(m_document.movie());
    for (int row = 0; row < std::min<int>(m_list->topLevelItemCount(), static_cast<int>(variables.size())); ++row)
        m_list->topLevelItem(row)->setText(
            liveValueColumn,
            playback ? liveValueOf(playback->vm(), variables[row], m_document).left(200).simplified() : QString());
    for (QToolButton* button : {m_edit, m_remove})
        button->setEnabled(currentIndex().has_value());
    const bool remembers = std::ranges::any_of(variables, isRemembered);
    m_forget->setVisible(remembers);
    m_forget->setEnabled(!playback && !m_moviePath.isEmpty());
    showOrHide(m_note, remembers && m_moviePath.isEmpty() ? tr("Values are remembered once the movie has been saved.")
                                                          : QString());
}

} // namespace footlight::views
