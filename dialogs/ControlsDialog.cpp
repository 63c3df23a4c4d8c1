#include "dialogs/ControlsDialog.h"

#include "dialogs/ControlRow.h"
#include "model/base/Unicode.h"
#include "model/media/MediaCache.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/probe/BehaviorDescriber.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/Subject.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace footlight::dialogs {

ControlsDialog::ControlsDialog(views::Document& document, media::MediaCache& media, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_media(media)
    , m_problem(views::problemLabel(QStringLiteral("controlsProblem"), this))
{
    setObjectName(QStringLiteral("controlsDialog"));
    setWindowTitle(tr("Controls"));
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* note = views::noteLabel(QStringLiteral("controlsNote"), this);
    note->setText(tr("A control is something that a player can do, with any of its keys or game pad buttons. Behaviors "
                     "know it by its name."));
    auto* list = new QWidget(this);
    m_column = new QVBoxLayout(list);
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    m_column->addStretch();
    m_scroller = views::scrollingColumn(list, this);

    auto* add = new QPushButton(tr("&Add Control"), this);
    add->setObjectName(QStringLiteral("addControl"));
    auto* restore = new QPushButton(tr("&Restore the Usual Ones"), this);
    restore->setObjectName(QStringLiteral("restoreControls"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    auto* foot = new QHBoxLayout;
    for (QPushButton* button : {add, restore}) {
        button->setAutoDefault(false);
        foot->addWidget(button);
    }
    foot->addWidget(buttons, 1);

    auto* whole = new QVBoxLayout(this);
    whole->addWidget(note);
    whole->addWidget(m_scroller, 1);
    whole->addWidget(m_problem);
    whole->addLayout(foot);

    connect(add, &QPushButton::clicked, this, &ControlsDialog::addControl);
    connect(restore, &QPushButton::clicked, this, [this] { showControls(movie::usualControls()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showControls(document.settle().settings().controls);
    resize(fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 27);
}

void ControlsDialog::accept()
{
    movie::Settings settings = m_document.settle().settings();
    settings.controls = controls();
    if (m_document.apply(tr("Change Controls"),
                         withRenamesFollowed(m_document.movie()).withSettings(std::move(settings))))
        QDialog::accept();
}

movie::Movie ControlsDialog::withRenamesFollowed(const movie::Movie& movie) const
{
    std::map<std::string, std::string> newNames;
    for (const ControlRow* row : m_rows) {
        if (const std::string& first = row->firstName();
            movie::findControl(movie.settings().controls, first) && first != row->control().name)
            newNames[foldCase(first)] = row->control().name;
    }
    if (newNames.empty())
        return movie;
    movie::Movie followed = movie;
    for (const movie::Span* span : movie.score().spans()) {
        if (span->behaviors.empty())
            continue;
        movie::Span edited = *span;
        for (movie::Attachment& attachment : edited.behaviors) {
            const runtime::BehaviorDescription described
                = m_document.behaviors().describe(movie, m_media, attachment.script, {span->channel, span->start});
            for (const PropertySpec& spec : described.parameters) {
                const Literal value = runtime::presentValue(movie, attachment, spec);
                const auto* name = spec.format == views::controlFormat ? value.as<std::string>() : nullptr;
                if (const auto renamed = name ? newNames.find(foldCase(*name)) : newNames.end();
                    renamed != newNames.end())
                    attachment.setParameter(spec.key, {renamed->second});
            }
        }
        followed = *followed.withSpan(std::move(edited));
    }
    return followed;
}

bool ControlsDialog::focusNextPrevChild(bool next)
{
    views::orderTabsAsLaidOut(*m_scroller, *m_scroller->widget());
    return QDialog::focusNextPrevChild(next);
}

std::vector<movie::Control> ControlsDialog::controls() const
{
    std::vector<movie::Control> all;
    std::ranges::transform(m_rows, std::back_inserter(all), &ControlRow::control);
    return all;
}

void ControlsDialog::showControls(const std::vector<movie::Control>& controls)
{
    std::ranges::for_each(std::exchange(m_rows, {}), views::retire);
    for (const movie::Control& control : controls)
        addRow(control);
    check();
}

ControlRow* ControlsDialog::addRow(const movie::Control& control)
{
    auto* row = new ControlRow(control, m_scroller->widget());
    m_column->insertWidget(static_cast<int>(m_rows.size()), row);
    m_rows.push_back(row);
    connect(row, &ControlRow::changed, this, &ControlsDialog::check);
    connect(row, &ControlRow::keyRefused, this,
            [this](const QString& reason) { views::showOrHide(m_problem, reason); });
    connect(row, &ControlRow::removalRequested, this, [this, row] {
        std::erase(m_rows, row);
        views::retire(row);
        check();
    });
    return row;
}

void ControlsDialog::addControl()
{
    const std::vector<movie::Control> present = controls();
    std::string name = tr("Control").toStdString();
    for (int number = 2; movie::findControl(present, name); ++number)
        name = tr("Control %1").arg(number).toStdString();
    ControlRow* row = addRow({name});
    row->show();
    row->beginRenaming();
    check();
    // It has its place only once the list has been laid out again.
    QTimer::singleShot(50, row, [this, row] { m_scroller->ensureWidgetVisible(row); });
}

void ControlsDialog::check()
{
    const Result<void> checked = movie::checkControls(controls());
    views::showOrHide(m_problem, QString::fromStdString(checked.error().message));
    m_accept->setEnabled(static_cast<bool>(checked));
}

} // namespace footlight::dialogs
