name: Instanced
doc: A location of an instance, or a thing that its zone placed there. A thing loses it when it is carried out.
saved: true
managed: true
fields:
  instance: { type: f64, doc: The instance's id. }
