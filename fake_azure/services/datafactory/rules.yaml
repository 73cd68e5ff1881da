# Only a POST starts a trigger, which an example cannot send. So behaviour.py applies this.
namespace: Microsoft.DataFactory
rules:
  - name: datafactory.trigger-stopped-first
    says: A trigger is stopped before it is updated or deleted.
    error:
      code: TriggerEnabledCannotUpdate
      message: 'Cannot update enabled Trigger; the trigger needs to be disabled first. '
    confidence: reported
    evidence:
      - https://github.com/liprec/vsts-publish-adf/issues/63
      - https://github.com/Azure-Player/azure.datafactory.tools/issues/350
