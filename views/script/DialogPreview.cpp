#include "views/script/DialogPreview.h"

#include "model/media/MediaCache.h"
#include "model/runtime/play/Parameters.h"
#include "views/behaviors/BehaviorReport.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/PropertyForm.h"

#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace footlight::views {

namespace {

/// Defaults may depend on the sprite, so it is asked about the first that has the behavior.
runtime::Placement firstPlacementOf(const Document& document, MemberId script)
{
    for (const movie::Span* span : document.movie().score().spans()) {
        if (std::ranges::find(span->behaviors, script, &movie::Attachment::script) != span->behaviors.end())
            return placementOf(*span, document.frame());
    }
    return {1, document.frame()};
}

} // namespace

DialogPreview::DialogPreview(Document& document, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_context{document, media}
    , m_heading(wrappingLabel(QStringLiteral("previewHeading"), this))
    , m_note(noteLabel(QStringLiteral("previewNote"), this))
    , m_problem(problemLabel(QStringLiteral("previewProblem"), this))
    , m_showError(textButton(tr("Go to the Line"), QStringLiteral("previewError"), this))
    , m_form(new PropertyForm(m_context, this))
{
    setObjectName(QStringLiteral("dialogPreview"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 36);
    embolden(m_heading);
    m_showError->setAutoRaise(false);
    auto* words = new QVBoxLayout;
    words->setContentsMargins(PropertyForm::indent, 0, 0, 6);
    for (QLabel* label : {m_heading, m_note, m_problem})
        words->addWidget(label);
    words->addWidget(m_showError, 0, Qt::AlignLeft);
    auto* content = new QWidget(this);
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins(0, 6, 6, 6);
    rows->addLayout(words);
    rows->addWidget(m_form);
    rows->addStretch(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scrollingColumn(content, this));

    connect(m_form, &PropertyForm::edited, this, &DialogPreview::tryOut);
    connect(m_showError, &QToolButton::clicked, this,
            [this] { emit placeRequested(m_error.member, m_error.line, m_error.column); });
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (diff.settings || !diff.members.empty())
            describe();
    });
}

void DialogPreview::setScript(MemberId script)
{
    m_script = script;
    setSpecs({});
    describe();
}

void DialogPreview::showEvent(QShowEvent*)
{
    describe();
}

void DialogPreview::describe()
{
    if (!isVisible())
        return;
    const movie::Movie& movie = m_context.document.movie();
    const movie::Member* member = movie.member(m_script);
    const bool isBehavior = member && member->isScript(movie::ScriptType::Behavior);
    const runtime::BehaviorDescription described
        = isBehavior ? m_context.document.behaviors().describe(movie, m_context.media, m_script,
                                                               firstPlacementOf(m_context.document, m_script))
                     : runtime::BehaviorDescription();

    m_error = described.errors.empty() ? Diagnostic() : described.errors.front();
    const QString message = QString::fromStdString(m_error.message);
    showOrHide(m_problem, m_error.line > 0 && m_error.member == m_script
                              ? tr("Line %1: %2").arg(m_error.line).arg(message)
                              : message);
    m_showError->setVisible(m_error.line > 0 && m_error.member);
    // A script is broken most of the time that it is being typed, so the last form that worked stays, grayed.
    const bool isUnknown = !described.errors.empty() && described.parameters.empty();
    m_form->setEnabled(!isUnknown);
    if (!isUnknown)
        setSpecs(described.parameters);

    showOrHide(m_heading, isBehavior ? QString::fromStdString(member->displayName()) : QString());
    if (!isBehavior)
        showOrHide(m_note, tr("Only a behavior has a Parameters dialog."));
    else if (described.hasOwnDialog)
        showOrHide(m_note, tr("Its runPropertyDialog handler runs in place of this dialog."));
    else if (!isUnknown && m_fields.empty())
        showOrHide(m_note, tr("This behavior has no dialog. A getPropertyDescriptionList handler would give it one."));
    else if (!isUnknown)
        showOrHide(m_note, summaryOf(described));
    else if (m_fields.empty())
        m_note->hide();
}

void DialogPreview::setSpecs(const std::vector<PropertySpec>& specs)
{
    m_fields.clear();
    for (const PropertySpec& spec : specs) {
        const Values initial{runtime::initialValue(m_context.document.movie(), spec)};
        m_fields.push_back({spec, initial, initial});
    }
    m_form->setFields(m_fields);
}

void DialogPreview::tryOut(const std::vector<Change>& changes)
{
    for (const Change& change : changes) {
        for (Field& field : m_fields) {
            if (field.spec.key == change.key)
                field.values = change.values;
        }
    }
    m_form->setFields(m_fields);
}

} // namespace footlight::views
